"""The files of the large model, once it has been converted.

The graph takes "features", [frames, 80] normalised log-mel energies for each 10 ms. It gives
"log_probs", [steps, 1025] for each 80 ms: the word pieces in their list's order, then the blank.
"""

GRAPH = "model.onnx"
WEIGHTS = "weights.bin"
PIECES = "pieces.json"
MANIFEST = "manifest.json"  # the format, and the size of each file above
FILES = (GRAPH, WEIGHTS, PIECES, MANIFEST)
FORMAT = 1
LONGEST_WINDOW = 20.0  # seconds
