"""Writes an ONNX graph step by step, with int8 weights."""

from typing import Any

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper

_RUNTIME_OPERATORS = ("DynamicQuantizeMatMul", "Gelu")
_RUNTIME = "com.microsoft"
_LARGEST_WEIGHT = 63  # With all 8 bits, sums overflow on processors that lack VNNI.


class Graph:
    """Each method adds its steps and returns the name of their result."""

    def __init__(self) -> None:
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        self._model = ModelProto(ir_version=8, opset_import=versions)
        self._graph = self._model.graph
        self._graph.name = "encoder"

    def tokens(self, name: str) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, TensorProto.INT64, ["tokens"]))
        return name

    def step(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """An input is the name of an earlier result, or a constant."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result = f"step{len(self._graph.node)}"
        domain = _RUNTIME if operator in _RUNTIME_OPERATORS else None
        self._graph.node.append(helper.make_node(operator, names, [result], domain=domain, **attributes))
        return result

    def _constant(self, value: Any) -> str:
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def linear(self, rows: str, weight: Any, bias: Any) -> str:
        steps, scales = _quantized(weight, _LARGEST_WEIGHT)
        return self.step("DynamicQuantizeMatMul", rows, steps.T, scales, "", bias)

    def linear_by_row(self, rows: str, weight: Any, bias: Any) -> str:
        """Scales each row first, so that one token's huge values do not round the others' to nothing."""
        largest = self.step("ReduceMax", self.step("Abs", rows), axes=[-1])
        product = self.linear(self.step("Div", rows, largest), weight, np.zeros_like(bias))
        return self.step("Add", self.step("Mul", product, largest), bias)

    def looked_up(self, table: Any, indexes: str) -> str:
        return self.step("Cast", self.step("Gather", table.astype(np.float16), indexes), to=TensorProto.FLOAT)

    def finished(self, logits: str) -> bytes:
        self._graph.output.append(helper.make_tensor_value_info(logits, TensorProto.FLOAT, None))
        return bytes(self._model.SerializeToString())


def _quantized(weight: Any, largest: int) -> tuple[Any, Any]:
    scales = np.maximum(np.abs(weight).max(axis=1) / largest, np.float32(1e-12))
    return np.rint(weight / scales[:, None]).astype(np.int8), scales
