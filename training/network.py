"""The base model with its adapter, in PyTorch."""

from types import MethodType
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForSequenceClassification

RANK, ALPHA = 16, 32
# The base model is sure of itself and often wrong. Its logits are scaled, lest it first unlearn its reading.
SOFTENING = 0.35
HAS_BFLOAT16: bool = torch.cpu._is_avx512_bf16_supported()  # Elsewhere it is slower than float32.
_FROZEN_LAYERS = 4
_ADAPTED = ["query_proj", "key_proj", "value_proj", "dense"]


def adapted(base: str, revision: str | None) -> Any:
    model = AutoModelForSequenceClassification.from_pretrained(base, revision=revision, dtype=torch.float32)
    layers = model.deberta.encoder.layer
    for layer in layers:
        layer.attention.self.disentangled_attention_bias = MethodType(_by_distance, layer.attention.self)
    # Only the first token is classified, so the last layer can leave the others out of its wide part.
    layers[-1].attention.register_forward_hook(lambda _, __, result: (result[0][:, :1], *result[1:]))
    numbers = "|".join(map(str, range(_FROZEN_LAYERS, len(layers))))
    targets = rf".*layer\.({numbers})\..*({'|'.join(_ADAPTED)})|pooler\.dense|classifier"
    config = LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules=targets)
    if HAS_BFLOAT16:  # Autocast would convert the frozen weights again for every batch.
        for module in layers.modules():
            if isinstance(module, torch.nn.Linear):
                module.bfloat16()
    return get_peft_model(model, config).eval()  # One pass needs no dropout, which is slow on a CPU.


def _by_distance(self: Any, query: Any, key: Any, relative: Any, embeddings: Any, scale_factor: int) -> Any:
    """transformers scores all 512 relative positions. This scores only those that the input has."""
    heads, (rows, length, width) = self.num_attention_heads, query.shape
    relative = relative.reshape(length, length).long()
    reach = int(relative.max())
    near = embeddings[self.pos_ebd_size - reach : self.pos_ebd_size + reach + 1]

    def against(content: Any, projection: Any, index: Any) -> Any:
        positions = projection(near).view(-1, heads, width).permute(1, 2, 0) / (width * scale_factor) ** 0.5
        by_head = content.view(-1, heads, length, width).transpose(0, 1).reshape(heads, -1, width)
        scores = torch.bmm(by_head, positions).view(heads, -1, length, len(near))
        return scores.gather(-1, index.expand(heads, rows // heads, length, length))

    forth = against(query, self.key_proj, reach + relative)
    back = against(key, self.query_proj, reach - relative).transpose(-1, -2)
    return (forth + back).transpose(0, 1).reshape(rows, length, length)
