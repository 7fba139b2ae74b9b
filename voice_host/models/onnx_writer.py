"""Writing an ONNX graph one operation at a time, with no more than one layer in memory."""

from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Array = NDArray[Any]
Value = str  # the name of something that the graph holds or computes

RUNTIME_OPERATORS = "com.microsoft"  # those that ONNX Runtime adds to the standard's
PAGE = 4096  # bytes. ONNX Runtime can map weights that begin on one, rather than copy them.
# Eight bits would overflow the 16-bit pairwise sums of a processor that has AVX2 and no VNNI.
LARGEST_WEIGHT = 63


class OnnxWriter:
    """Weights go straight to `weights_file`, which must stay beside the saved graph."""

    def __init__(self, weights_file: BinaryIO) -> None:
        self._file = weights_file
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: Value | Array, **attributes: Any) -> Value:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"{kind}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], output, **attributes))
        return output

    def linear(self, x: Value, weight: Array, bias: Array) -> Value:
        """`weight` has a row for each output, as PyTorch keeps it."""
        return self.op("Add", self.op("MatMul", x, weight.T), bias)

    def quantized_linear(self, x: Value, weight: Array, bias: Array) -> Value:
        """The same in whole numbers: a quarter of the size, and several times as fast."""
        steps = np.maximum(np.abs(weight).max(axis=1) / LARGEST_WEIGHT, np.float32(1e-12))
        whole = np.rint(weight / steps[:, None]).astype(np.int8)
        zeros = np.zeros(len(weight), np.int8)
        return self.op(
            "DynamicQuantizeMatMul", x, whole.T, steps, zeros, bias, domain=RUNTIME_OPERATORS
        )

    def save(
        self, path: Path, source: onnx.ValueInfoProto, result: Value, named: onnx.ValueInfoProto
    ) -> None:
        """The graph takes `source`, and gives `result` as `named`."""
        nodes = [*self._nodes, helper.make_node("Identity", [result], [named.name])]
        graph = helper.make_graph(nodes, path.stem, [source], [named], self._constants)
        # Fixed, since the newest onnx writes versions that an older runtime refuses.
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_OPERATORS, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=8)
        path.write_bytes(model.SerializeToString())

    def _constant(self, array: Array) -> Value:
        name = f"constant_{len(self._constants)}"
        if array.nbytes <= PAGE:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        self._file.write(bytes(-self._file.tell() % PAGE))
        tensor = onnx.TensorProto(
            name=name,
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=onnx.TensorProto.EXTERNAL,
        )
        tensor.external_data.add(key="location", value=Path(self._file.name).name)
        tensor.external_data.add(key="offset", value=str(self._file.tell()))
        tensor.external_data.add(key="length", value=str(self._file.write(array.tobytes())))
        self._constants.append(tensor)
        return name


def floats(name: str, *shape: str | int) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)


def integers(*values: int) -> Array:
    return np.array(values, np.int64)
