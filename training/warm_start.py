"""Loads exported weights back into a network, so that training can go on from them."""

from pathlib import Path

import onnx
import torch
from onnx.numpy_helper import to_array
from torch import Tensor, nn

from training.networks import FaceNet, FinderNet, Layer

USUAL_NORM = 1.8  # of a kernel, where the optimiser's steps and its decay balance


def load_exported(net: FaceNet | FinderNet, path: Path, pictures: Tensor) -> None:
    """An export has its normalisation folded in. `pictures` are used to part it from the kernels again."""
    graph = onnx.load(path).graph
    stored = {one.name: torch.tensor(to_array(one)) for one in graph.initializer}
    exported = iter(
        [stored[name] for name in node.input[1:]] for node in graph.node if node.op_type == "Conv"
    )

    def unfold(layer: Layer, given: tuple[Tensor]) -> None:
        weight, bias = next(exported)
        scale = weight.flatten(1).norm(dim=1).clamp(min=1e-6) / USUAL_NORM
        layer.convolve.weight.copy_(weight / scale[:, None, None, None])
        spread, mean = torch.var_mean(layer.convolve(layer.joined(given[0])), (0, 2, 3))
        own = {"running_mean": mean, "running_var": spread, "bias": bias + mean * scale}
        layer.normalise.load_state_dict(own | {"weight": (spread + 1e-5).sqrt() * scale}, strict=False)

    hooks = [layer.register_forward_pre_hook(unfold) for layer in net.modules() if isinstance(layer, Layer)]
    with torch.no_grad():
        net.eval()(pictures)
    for hook in hooks:
        hook.remove()
    head = [module for module in net.train().modules() if isinstance(module, nn.Conv2d)][-1]
    head.load_state_dict(dict(zip(("weight", "bias"), next(exported), strict=True)))
