"""Prints transformers-reference.json: what the transformers library makes of some words, with each hub model."""

import json

import torch
from transformers import AutoModel, AutoTokenizer

MODELS = ["sentence-transformers/all-MiniLM-L6-v2", "FacebookAI/roberta-base"]
SENTENCES = [["The", "tenant", "did", "n't", "sign", "Zoë", "'s", "unreadable", "lease", "."], ["Ducks", "fly"]]
STRIDE = 97  # One number in so many of the last hidden states is kept.

cases = []
for name in MODELS:
    tokenizer = AutoTokenizer.from_pretrained(name, add_prefix_space=True)
    model = AutoModel.from_pretrained(name).eval()
    inputs = [tokenizer(words, is_split_into_words=True, return_tensors="pt") for words in SENTENCES]
    with torch.no_grad():
        states = torch.cat([model(**each).last_hidden_state.flatten() for each in inputs])
    ids = [each["input_ids"][0].tolist() for each in inputs]
    cases.append({"name": name, "ids": ids, "states": [round(value, 5) for value in states[::STRIDE].tolist()]})
print(json.dumps({"sentences": SENTENCES, "stride": STRIDE, "cases": cases}, ensure_ascii=False))
