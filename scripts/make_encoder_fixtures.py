"""Writes tests/fixtures/encoders: two tiny random models, and the vectors that sentence-transformers gives.

It needs the sentence-transformers package, and downloads two real models.
"""

import json
import shutil
import string
import tempfile
from pathlib import Path
from typing import Any

import torch
from sentence_transformers import SentenceTransformer, models
from tokenizers import Tokenizer, normalizers, pre_tokenizers, processors
from tokenizers.models import Unigram, WordPiece
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast, XLMRobertaConfig, XLMRobertaModel

FOLDER = Path(__file__).parents[1] / "tests/fixtures/encoders"
TEXTS = [
    "青蛙吃昆虫",
    "如何开通免密支付？",
    "醫生在醫院給病人看病，護士照顧病人。",
    "How do I reset my password?",
    "iPhone 15 售价 5,999 元",
    "The café's Wi-Fi isn't working 😀",
    "猫",
    "",
]
CHARACTERS = sorted({*"".join(TEXTS).lower(), *string.ascii_lowercase, *"水稻田鸡喜欢退货发票"} - {" ", "😀"})
# Large first weights make every part of the network matter to the result.
SHAPE = {
    "hidden_size": 24,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "intermediate_size": 40,
    "max_position_embeddings": 42,
    "initializer_range": 0.3,
}


def sentence_model(network: Any, tokenizer: Any, marks: tuple[str, str, str], folder: Path, *modules: Any) -> Any:
    start, end, padding = marks
    ids = [(mark, tokenizer.token_to_id(mark)) for mark in (start, end)]
    tokenizer.post_processor = processors.TemplateProcessing(single=f"{start} $A {end}", special_tokens=ids)
    with tempfile.TemporaryDirectory() as plain:
        network.save_pretrained(plain)
        PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token=padding).save_pretrained(plain)
        model = SentenceTransformer(modules=[models.Transformer(plain, max_seq_length=40), *modules])
        model.save(str(folder), create_model_card=False)
    return model


def tiny_bert() -> Any:
    """It keeps only vocab.txt of its tokenizer, as many Chinese models do."""
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *CHARACTERS, *(f"##{letter}" for letter in string.ascii_lowercase)]
    tokenizer = Tokenizer(WordPiece({token: place for place, token in enumerate(tokens)}, unk_token="[UNK]"))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    network = BertModel(BertConfig(vocab_size=len(tokens), **SHAPE))
    folder = FOLDER / "tiny-bert"
    model = sentence_model(network, tokenizer, ("[CLS]", "[SEP]", "[PAD]"), folder, models.Pooling(24))
    (folder / "tokenizer.json").unlink()
    (folder / "vocab.txt").write_text("\n".join(tokens) + "\n")
    return model


def tiny_xlm_r() -> Any:
    tokens = ["<s>", "<pad>", "</s>", "<unk>", "▁", *CHARACTERS]
    tokenizer = Tokenizer(Unigram([(token, -1.0) for token in tokens], unk_id=3))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    network = XLMRobertaModel(XLMRobertaConfig(vocab_size=len(tokens), type_vocab_size=1, **SHAPE))
    head = [models.Pooling(24, pooling_mode="max"), models.Dense(24, 16)]
    return sentence_model(network, tokenizer, ("<s>", "</s>", "<pad>"), FOLDER / "tiny-xlm-r", *head)


def main() -> None:
    torch.manual_seed(0)
    shutil.rmtree(FOLDER, ignore_errors=True)
    english = SentenceTransformer("all-MiniLM-L6-v2")
    encoders = {
        "tiny-bert": tiny_bert(),
        "tiny-xlm-r": tiny_xlm_r(),
        "default": SentenceTransformer("paraphrase-multilingual-MiniLM-L12-v2"),
        "all-MiniLM-L6-v2": english,
        "all-MiniLM-L6-v2-cls": SentenceTransformer(modules=[english[0], models.Pooling(384, pooling_mode="cls")]),
    }
    vectors = {
        name: model.encode(TEXTS, normalize_embeddings=True).astype(float).round(4).tolist()
        for name, model in encoders.items()
    }
    (FOLDER / "vectors.json").write_text(json.dumps({"texts": TEXTS, "vectors": vectors}, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
