"""The default encoder as a user would run it instead: in sentence-transformers, or in ONNX Runtime with 8-bit weights.

Usage: encoder_peers.py TEXT TEXT
"""

# These peers are large, so the types are checked without them.
# mypy: disable-error-code="import-not-found, import-untyped"

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from common import CORES, WORK

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
QUANTISED = WORK / "encoder-int8.onnx"
# The default of sentence-transformers.
BATCH = 32
INPUTS = ["input_ids", "attention_mask"]

Encode = Callable[[list[str]], Any]


def load() -> Any:
    from sentence_transformers import SentenceTransformer

    # Asking the hub for news would add the network's time to the peer's.
    try:
        return SentenceTransformer(MODEL, device="cpu", local_files_only=True)
    except OSError:
        return SentenceTransformer(MODEL, device="cpu")


def in_pytorch(model: Any) -> Encode:
    return lambda texts: model.encode(texts, batch_size=BATCH, normalize_embeddings=True)


def export_quantised(model: Any) -> None:
    import torch
    from onnxruntime.quantization import quantize_dynamic

    example = model.tokenizer(["短", "a longer text"], padding=True, return_tensors="pt")
    WORK.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        exported = Path(folder, "float.onnx")
        draft = Path(folder, "int8.onnx")
        torch.onnx.export(
            model[0].auto_model,
            (),
            str(exported),
            kwargs={name: example[name] for name in INPUTS},
            input_names=INPUTS,
            output_names=["states"],
            dynamic_axes={name: {0: "texts", 1: "tokens"} for name in [*INPUTS, "states"]},
            opset_version=17,
            dynamo=False,
        )
        # Without VNNI, the full range of 8 bits saturates.
        quantize_dynamic(exported, draft, per_channel=True, reduce_range=True)
        draft.rename(QUANTISED)


def in_onnx_runtime(model: Any) -> Encode:
    import numpy as np
    import onnxruntime

    if not QUANTISED.exists():
        export_quantised(model)
    options = onnxruntime.SessionOptions()
    # By itself it counts the machine's cores, and not those that this process may use.
    options.intra_op_num_threads = CORES
    session = onnxruntime.InferenceSession(QUANTISED, options)

    def encode_batch(texts: list[str]) -> Any:
        window = model.max_seq_length
        tokens = model.tokenizer(texts, padding=True, truncation=True, max_length=window, return_tensors="np")
        [states] = session.run(["states"], {name: tokens[name] for name in INPUTS})
        mask = tokens["attention_mask"].astype(np.float32)
        sums = np.einsum("tpd,tp->td", states, mask)
        return sums / np.linalg.norm(sums, axis=1, keepdims=True)

    def encode(texts: list[str]) -> Any:
        # Texts of like length need little padding.
        order = np.argsort([len(text) for text in texts])
        ordered = [texts[place] for place in order]
        batches = [encode_batch(ordered[start : start + BATCH]) for start in range(0, len(texts), BATCH)]
        return np.concatenate(batches)[np.argsort(order)]

    return encode


if __name__ == "__main__":
    left, right = in_pytorch(load())(sys.argv[1:])
    print(left @ right)
