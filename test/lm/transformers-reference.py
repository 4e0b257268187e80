"""Prints transformers-reference.json: the transformers library's logits for tiny models, and for hub models by name.

Usage: python transformers-reference.py openai-community/gpt2
"""

import json
import sys

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

SENTENCES = ["The tenant didn't sign Zoë's unreadable lease.", "Ducks fly"]
TINY_IDS = [[0, 17, 5, 90, 33, 5, 61, 2, 48, 77, 12], [0, 9, 30]]
SMALL = dict(vocab_size=96, bos_token_id=0, eos_token_id=0, pad_token_id=None)
ROTARY = dict(
    SMALL, hidden_size=32, intermediate_size=48, num_hidden_layers=2, num_attention_heads=4, max_position_embeddings=128
)
LLAMA3 = dict(
    rope_type="llama3", rope_theta=100.0, factor=8.0, low_freq_factor=1.0, high_freq_factor=4.0,
    original_max_position_embeddings=32,
)
TINY = {
    "gpt2": dict(SMALL, model_type="gpt2", n_embd=32, n_layer=2, n_head=4, n_positions=128),
    "llama": dict(ROTARY, model_type="llama", num_key_value_heads=2),
    "llama3": dict(ROTARY, model_type="llama", rope_parameters=LLAMA3, tie_word_embeddings=True, attention_bias=True),
    "gemma": dict(ROTARY, model_type="gemma", num_key_value_heads=1, head_dim=12),
}


def logits_of(model, ids, stride):
    """One number in `stride` is kept."""
    with torch.no_grad():
        logits = torch.cat([model.eval()(torch.tensor([each])).logits.flatten() for each in ids])
    return {"ids": ids, "stride": stride, "logits": [round(value, 4) for value in logits[::stride].tolist()]}


tiny = {}
for name, settings in TINY.items():
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model(**settings))
    # tiny-models.ts makes the same numbers, so no weights need be stored.
    for index, weight in enumerate(model.parameters()):
        cells = torch.arange(weight.numel(), dtype=torch.float64)
        weight.data = (0.3 * torch.sin(cells * cells + index)).float().reshape(weight.shape)
        if weight.dim() == 1 and index % 2 == 0:
            weight.data += 0.5
    shapes = {key: list(weight.shape) for key, weight in model.named_parameters()}
    tiny[name] = {"config": model.config.to_diff_dict(), "shapes": shapes, **logits_of(model, TINY_IDS, 19)}

hub = {}
for name in sys.argv[1:]:
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForCausalLM.from_pretrained(name, dtype="float32")
    ids = [[model.config.bos_token_id, *tokenizer.encode(f" {each}", add_special_tokens=False)] for each in SENTENCES]
    hub[name] = logits_of(model, ids, 9973)
print(json.dumps({"sentences": SENTENCES, "tiny": tiny, "hub": hub}, ensure_ascii=False))
