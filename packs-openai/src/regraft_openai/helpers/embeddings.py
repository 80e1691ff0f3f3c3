"""What `openai.embeddings_utils` had. Its six attempts give way to the new library's retries."""
# ruff: noqa: UP006, UP035  (A project may run on Python 3.8.)

from typing import Any, List

import numpy
import openai
from scipy.spatial import distance

TRANSLATES: bool
call_openai: Any
client: openai.AsyncOpenAI


async def aget_embeddings(
    list_of_text: List[str], engine: str = "text-similarity-babbage-001", **keywords: Any
) -> List[List[float]]:
    texts = [text.replace("\n", " ") for text in list_of_text]
    if TRANSLATES:
        reply = await call_openai(client.embeddings.create, input=texts, model=engine, **keywords)
    else:
        reply = await client.embeddings.create(input=texts, model=engine, **keywords)
    return [row.embedding for row in reply.data]


async def aget_embedding(
    text: str, engine: str = "text-similarity-davinci-001", **keywords: Any
) -> List[float]:
    text = text.replace("\n", " ")
    if TRANSLATES:
        reply = await call_openai(client.embeddings.create, input=[text], model=engine, **keywords)
    else:
        reply = await client.embeddings.create(input=[text], model=engine, **keywords)
    return reply.data[0].embedding


def cosine_similarity(a: Any, b: Any) -> float:
    return numpy.dot(a, b) / (numpy.linalg.norm(a) * numpy.linalg.norm(b))


def distances_from_embeddings(
    query_embedding: Any, embeddings: Any, distance_metric: str = "cosine"
) -> List[float]:
    names = {"cosine": "cosine", "L1": "cityblock", "L2": "euclidean", "Linf": "chebyshev"}
    measure = getattr(distance, names[distance_metric])
    return [measure(query_embedding, embedding) for embedding in embeddings]


def indices_of_nearest_neighbors_from_distances(distances: Any) -> numpy.ndarray:
    return numpy.argsort(distances)
