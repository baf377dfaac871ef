"""DeBERTa-v3 as an ONNX graph, made straight from its weights.

The usual exporters need PyTorch, which is a download of several gigabytes on Linux.
"""

from typing import Any

import numpy as np

from guard.checkers.local.graph import Graph
from guard.checkers.local.inputs import MAX_TOKENS

# The settings that the graph below takes for granted.
_SUPPORTED: dict[str, Any] = {
    "model_type": "deberta-v2",
    "hidden_act": "gelu",
    "pooler_hidden_act": "gelu",
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "norm_rel_ebd": "layer_norm",
    "type_vocab_size": 0,
    "conv_kernel_size": None,
}


def is_supported(config: dict[str, Any]) -> bool:
    return all(config.get(key) == value for key, value in _SUPPORTED.items())


def onnx_of(config: dict[str, Any], weights: dict[str, Any]) -> bytes:
    """The graph takes token ids, and gives one row of label logits."""
    network = _Deberta(config, weights)
    return network.graph.finished(network.labels())


class _Deberta:
    """Attention weighs each token's content against the other's, and against its distance from it."""

    def __init__(self, config: dict[str, Any], weights: dict[str, Any]) -> None:
        self.config, self.graph = config, Graph()
        self.step = self.graph.step
        self.heads = config["num_attention_heads"]
        self.head_size = config["hidden_size"] // self.heads
        self._weights = weights
        self.ids = self.graph.tokens("input_ids")
        self.count = self.step("Shape", self.ids)
        self.positions = self.step("Range", 0, self.step("Squeeze", self.count), 1)
        self._distances = self._distance_embeddings()
        # For n tokens, only the 2n - 1 distances in the middle are needed.
        self._first = self.step("Sub", [MAX_TOKENS], self.count)
        self._last = self.step("Add", [MAX_TOKENS - 1], self.count)
        apart = self.step("Sub", self.step("Unsqueeze", self.positions, [1]), self.positions)
        columns = self.step("Add", apart, self.step("Sub", self.count, 1))
        self._from_query = self.step("Expand", columns, [self.heads, 1, 1])
        self._from_key = self.step("Transpose", self._from_query, perm=[0, 2, 1])

    def labels(self) -> str:
        pooler, head = self.pair("pooler.dense"), self.pair("classifier")
        pooled = self.step("Gemm", self.step("Gather", self._encoded(), [0]), *pooler, transB=1)
        return self.step("Gemm", self.step("Gelu", pooled), *head, transB=1)

    def weight(self, name: str) -> Any:
        return self._weights[name].astype(np.float32)

    def pair(self, name: str) -> tuple[Any, Any]:
        return self.weight(f"{name}.weight"), self.weight(f"{name}.bias")

    def embedded(self) -> str:
        return self.graph.looked_up(self.weight("deberta.embeddings.word_embeddings.weight"), self.ids)

    def by_content(self, queries: str, keys: str) -> str:
        return self.step("MatMul", queries, self.step("Transpose", keys, perm=[0, 2, 1]))

    def _encoded(self) -> str:
        states = self._normed(self.embedded(), "deberta.embeddings")
        for number in range(self.config["num_hidden_layers"]):
            layer = f"deberta.encoder.layer.{number}"
            states = self._added(states, self._attended(states, layer), f"{layer}.attention.output")
            wide = self.step("Gelu", self.graph.linear(states, *self.pair(f"{layer}.intermediate.dense")))
            states = self._added(states, wide, f"{layer}.output")
        return states

    def _attended(self, states: str, layer: str) -> str:
        queries, keys, values = (
            self._by_head(self.graph.linear(states, *self.pair(f"{layer}.attention.self.{name}")))
            for name in ("query_proj", "key_proj", "value_proj")
        )
        mixed = self.step("MatMul", self.step("Softmax", self.scores(layer, queries, keys)), values)
        return self.step("Reshape", self.step("Transpose", mixed, perm=[1, 0, 2]), [0, -1])

    def _by_head(self, rows: str) -> str:
        return self.step("Transpose", self.step("Reshape", rows, [0, self.heads, -1]), perm=[1, 0, 2])

    def _added(self, states: str, change: str, name: str) -> str:
        change = self.graph.linear_by_row(change, *self.pair(f"{name}.dense"))
        return self._normed(self.step("Add", states, change), name)

    def _normed(self, states: str, name: str) -> str:
        epsilon = self.config["layer_norm_eps"]
        return self.step("LayerNormalization", states, *self.pair(f"{name}.LayerNorm"), epsilon=epsilon)

    def _distance_embeddings(self) -> Any:
        """A row for each distance. Far ones share buckets on a logarithmic scale."""
        buckets = self.config["position_buckets"]
        near, farthest = buckets // 2, self.config["max_position_embeddings"] - 1
        distances = np.arange(1 - MAX_TOKENS, MAX_TOKENS)
        beyond = np.log(np.maximum(np.abs(distances), near) / near) / np.log(farthest / near)
        bucket = np.clip(distances, -near, near) + np.sign(distances) * np.ceil(beyond * (near - 1))
        rows = self.weight("deberta.encoder.rel_embeddings.weight")[bucket.astype(int) + buckets]
        rows -= rows.mean(axis=1, keepdims=True)
        scale, shift = self.pair("deberta.encoder.LayerNorm")
        return rows / np.sqrt(rows.var(axis=1, keepdims=True) + self.config["layer_norm_eps"]) * scale + shift

    def scores(self, layer: str, queries: str, keys: str) -> str:
        forth = self._by_distance(queries, f"{layer}.attention.self.key_proj", self._from_query)
        back = self._by_distance(keys, f"{layer}.attention.self.query_proj", self._from_key)
        total = self.step("Add", self.by_content(queries, keys), forth)
        total = self.step("Add", total, self.step("Transpose", back, perm=[0, 2, 1]))
        return self.step("Mul", total, np.float32((3 * self.head_size) ** -0.5))

    def _by_distance(self, contents: str, projection: str, columns: str) -> str:
        weight, bias = self.pair(projection)
        table = (self._distances @ weight.T + bias).T.reshape(self.heads, self.head_size, -1)
        needed = self.step("Slice", table, self._first, self._last, [2])
        return self.step("GatherElements", self.step("MatMul", contents, needed), columns, axis=2)
