"""Plays a scenario's moves as someone with a phone would."""

from msgspec import to_builtins


def lines(items):
    return [leaf for item in items for leaf in (lines(item["items"]) if item["items"] else [item])]


class AtThePhone:
    """Uses only what the page is offered: its menus, its forms' fields and its buttons."""

    def __init__(self, phone):
        self.phone = phone

    async def offered(self, who):
        if not who:
            return lines((await self.phone.ask("menus"))["table"])
        return lines((await self.phone.ask("sheet", who=who[0]))["menu"])

    async def play(self, move, faces):
        """The refusal, if any."""
        phone, step = self.phone, to_builtins(move.step)
        if amendment := move.amendment:
            entries = (await phone.ask("history", turns=True))["history"]["entries"]
            stand = [each for each in entries if each["items"]]
            seq = stand[amendment.back - 1]["seq"]
            change = {"faces": {amendment.place: amendment.face}} if amendment.face else {"strike": True}
            change = {"step": to_builtins(amendment.step)} if amendment.step else change
            reply = await phone.command("Amend", seq=seq, **change)
        else:
            (line,) = [each for each in await self.offered(move.step.who) if each["key"] == move.step.action]
            if line["step"]:
                form = await phone.ask("form", step=line["step"])
                assert move.step.options.keys() <= {field["name"] for field in form["fields"]}
                assert form["group"] or len(move.step.who) < 2
            reply = await phone.command(
                **(line["command"] or {"do": "Begin", "step": step}) | {"seen": phone.view["seen"]}
            )
        while "error" not in reply and (waiting := phone.view["waiting"]):
            if waiting["kind"] == "throw":
                typed = {"place": waiting["places"][0], "faces": str(faces.pop(0))}
                reply = await phone.command("TypeFaces", handfuls=[typed])
            elif waiting["kind"] == "question":
                said = next(iter(move.say.values()), waiting["question"]["default"])  # one question at most
                reply = await phone.command("Answer", value=said)
            else:
                reply = await phone.command("Confirm")
        return reply.get("error")
