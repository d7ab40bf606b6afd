"""Makes Kokoro's decoder say a word as it would in a long sentence.

Each of its layers takes away the mean and the spread of all that it is given. In a clip of a word
or two those are the word's own, so its vowel is lost: the French "jaune" becomes "jeune".
"""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any

from onnx import ModelProto, helper, numpy_helper


def steadied(
    decoder: ModelProto, sample: Mapping[str, Any], load: Callable[[ModelProto], Any]
) -> ModelProto:
    """The decoder, with every mean and spread fixed at what it is for the sample's inputs."""
    means = [node.output[0] for node in decoder.graph.node if node.op_type == "ReduceMean"]
    probed = deepcopy(decoder)
    probed.graph.output.extend(map(helper.make_empty_tensor_value_info, means))
    values = load(probed).run(means, sample)

    steady = deepcopy(decoder)
    del steady.graph.node[:]
    steady.graph.node.extend(node for node in decoder.graph.node if node.output[0] not in means)
    steady.graph.initializer.extend(map(numpy_helper.from_array, values, means))
    return steady
