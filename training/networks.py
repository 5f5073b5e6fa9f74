"""The two networks and their losses."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from device.hardware.camera.polar import MEASURES, RINGS, TURNS
from device.hardware.camera.solids import FOLDS
from device.hardware.camera.vocabulary import CORNERS, SHAPES, SYMBOLS

HAS_BFLOAT = bool(torch.ops.mkldnn._is_mkldnn_bf16_supported())


class _QuickConvolution(torch.autograd.Function):
    """An unpadded convolution in bfloat16. PyTorch's own backward pass has no quick path for that on Arm."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, stride: int) -> Tensor:
        x = x.to(torch.bfloat16, memory_format=torch.channels_last)
        weight = weight.to(torch.bfloat16, memory_format=torch.channels_last)
        ctx.save_for_backward(x, weight)
        ctx.stride = stride
        return functional.conv2d(x, weight, stride=stride).float()

    @staticmethod
    def backward(ctx: Any, *grads: Tensor) -> tuple[Tensor | None, Tensor, None]:
        (x, weight), stride = ctx.saved_tensors, ctx.stride
        grad = grads[0].to(torch.bfloat16, memory_format=torch.channels_last)
        outs, ins, tall, wide = weight.shape
        rows = grad.permute(0, 2, 3, 1).reshape(-1, outs)
        patches = x.unfold(2, tall, stride).unfold(3, wide, stride).permute(0, 2, 3, 4, 5, 1)
        by_weight = (rows.T @ patches.reshape(len(rows), -1)).view(outs, tall, wide, ins).permute(0, 3, 1, 2)
        if not ctx.needs_input_grad[0]:
            return None, by_weight.float(), None
        if stride == 1 and tall == wide:
            turned = weight.flip(2, 3).transpose(0, 1).contiguous(memory_format=torch.channels_last)
            return functional.conv2d(grad, turned, padding=tall - 1).float(), by_weight.float(), None
        spread = (rows @ weight.permute(0, 2, 3, 1).flatten(1)).view(patches.shape).float()
        by_input = torch.zeros_like(x, dtype=torch.float32)
        into = by_input.permute(0, 2, 3, 1).unfold(1, tall, stride).unfold(2, wide, stride)
        for row in range(tall):
            for column in range(wide):
                into[..., row, column] += spread[:, :, :, row, column]
        return by_input, by_weight.float(), None


class Layer(nn.Module):
    """Convolve, normalise, rectify. With `ring`, the left edge joins the right."""

    def __init__(
        self, ins: int, outs: int, stride: int = 1, ring: bool = False, kernel: tuple[int, int] = (3, 3)
    ):
        super().__init__()
        self.ring, self.stride = ring, stride
        self.padding = (0, 0) if kernel != (3, 3) else (1, 0 if ring else 1)
        self.convolve = nn.Conv2d(ins, outs, kernel, stride, self.padding, bias=False)
        self.normalise = nn.BatchNorm2d(outs)

    def joined(self, x: Tensor) -> Tensor:
        return torch.cat([x[..., -1:], x, x[..., :1]], 3) if self.ring else x

    def forward(self, x: Tensor) -> Tensor:
        x = self.joined(x)
        if self.training and HAS_BFLOAT:
            tall, wide = self.padding
            x = _QuickConvolution.apply(
                functional.pad(x, (wide, wide, tall, tall)), self.convolve.weight, self.stride
            )
        else:
            x = self.convolve(x)
        return functional.relu(self.normalise(x))


class FinderNet(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(Layer(3, 16, 2), Layer(16, 24, 2), Layer(24, 40, 2), Layer(40, 40))
        self.wide = nn.Sequential(Layer(40, 48, 2), Layer(48, 48), Layer(48, 40, kernel=(1, 1)))
        self.head = nn.Sequential(Layer(40, 40), last := nn.Conv2d(40, 4, 1))
        nn.init.constant_(last.bias[:1], -3)

    def forward(self, x: Tensor) -> Tensor:
        """The sides must be multiples of 16."""
        near = self.stem(x)
        return self.head(near + functional.interpolate(self.wide(near), scale_factor=2.0))

    @staticmethod
    def loss(answer: Tensor, target: Tensor) -> Tensor:
        die, counts = target[:, 0], target[:, 1]
        missed = (answer[:, 0].sigmoid() - die).abs().detach() + 0.05
        found = functional.binary_cross_entropy_with_logits(
            answer[:, 0], die, counts * missed, reduction="sum"
        )
        placed = functional.smooth_l1_loss(answer[:, 1:], target[:, 2:], reduction="none", beta=0.1).sum(1)
        return (2 * found + (placed * die).sum()) / (die.sum() + 10)


class Across(nn.Module):
    """Lets each direction see the ones a quarter, a half and three quarters of a turn away."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.narrow = Layer(width, width // 2, ring=True, kernel=(1, 3))
        self.mix = Layer(2 * width, width, kernel=(1, 1))

    def forward(self, x: Tensor) -> Tensor:
        own = self.narrow(x)
        turned = [torch.cat([own[..., n:], own[..., :n]], 3) for n in range(TURNS // 4, TURNS, TURNS // 4)]
        return x + self.mix(torch.cat([own, *turned], 1))


class FaceNet(nn.Module):
    """For each of TURNS directions: symbols, shapes, measures and features."""

    def __init__(self) -> None:
        super().__init__()
        widths = ((3, 16, 1), (16, 40, 2), (40, 40, 1), (40, 80, 2), (80, 80, 1))
        self.body = nn.Sequential(
            *(Layer(*layer, ring=True) for layer in widths),
            Layer(80, 192, kernel=(RINGS // 4, 1)),
            Across(192),
            Across(192),
        )
        self.head = nn.Conv2d(192, len(SYMBOLS) + len(SHAPES) + MEASURES, 1)
        nn.init.zeros_(self.head.weight)

    def forward(self, x: Tensor) -> Tensor:
        features = self.body(x)
        return torch.cat([self.head(features), features], 1)

    @staticmethod
    def loss(answer: Tensor, target: Tensor) -> Tensor:
        symbols, shapes, measures, _ = answer[:, :, 0].split([len(SYMBOLS), len(SHAPES), MEASURES, 192], 1)
        shape, symbol, upright, corners = (
            target[:, 0].long(),
            target[:, 1].long(),
            target[:, 2],
            target[:, 3:7],
        )
        loss = functional.cross_entropy(symbols.logsumexp(2), symbol, ignore_index=-1, label_smoothing=0.002)
        loss = loss + 0.5 * functional.cross_entropy(shapes.mean(2), shape, label_smoothing=0.002)

        ways = torch.arange(TURNS) * 2 * torch.pi / TURNS
        wanted = (24 * torch.cos(ways - upright[:, None])).softmax(1).nan_to_num()
        loss = loss - 0.3 * (wanted * symbols[torch.arange(len(symbol)), symbol].log_softmax(1)).sum(1).mean()
        # Each corner of a tetrahedron is named in its own direction, as if that way were up.
        wanted = (24 * torch.cos(ways - corners[..., None])).softmax(2).nan_to_num()
        named = symbols[:, SYMBOLS.index(CORNERS[0]) :][:, :4].log_softmax(1)
        loss = loss - 0.6 * (wanted * named).sum((1, 2)).mean()

        folds = torch.tensor([1, 1, *FOLDS])[:, None]
        arrows = (torch.complex(measures[:, 2::2], measures[:, 3::2]) * torch.exp(1j * folds * ways)).mean(2)
        guessed = torch.cat([measures[:, :2].mean(2), torch.view_as_real(arrows).flatten(1)], 1)
        guessed = guessed * torch.tensor([0.25, 1, 0.25, 0.25] + [1] * 10)
        weights = torch.tensor([3, 1.5, 7, 7, 2.5, 2.5] + [0.45] * 8)
        errors = (guessed - target[:, 7:].nan_to_num()) * target[:, 7:].isfinite() * weights
        return loss + functional.smooth_l1_loss(errors, errors.detach() * 0, beta=0.1, reduction="sum") / len(
            errors
        )
