"""quantulum3 is slow to import and configures logging, so each test has a process of its own."""

import subprocess
import sys


def run(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_a_rare_unit_is_read_and_leaves_logging_alone():
    code = """
import logging, sys, numvte
logging.root.setLevel(logging.DEBUG + 1)
for size in (15, 25):
    print(numvte.check("A 2 dm mass.", f"There is a mass larger than {size} cm.", "closed").loose)
print("quantulum3" in sys.modules, len(logging.root.handlers), logging.root.level)
"""
    assert run(code) == ["entailment", "contradiction", "True", "0", "11"]


def test_common_units_do_not_load_it():
    code = """
import sys, numvte
text = "Twenty-two cysts of 2 cm, 5 mm or 3 millimeters, a 12 mL mass, 70% stenosis and 40 HU."
print(numvte.check(text, "There is a mass.").loose, "quantulum3" in sys.modules)
"""
    assert run(code) == ["entailment", "False"]
