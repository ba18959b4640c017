"""Which sites exclude each other: by the bundled partitions, by a user's, and in version 1 of the format."""

import pickle

import pytest
import yaml

import numvte
from numvte.engine.grammar import load_grammar
from numvte.engine.graph.ontology import Ontology
from numvte.errors import GrammarError


@pytest.fixture(scope="module")
def bundled():
    return Ontology(load_grammar())


@pytest.fixture
def written(tmp_path):
    """Writes a user's grammar, whose sites are given as each name with its wholes."""

    def write(version, sites, rule="mine.sites", wordless=(), **keys):
        terms = {name: {"words": [] if name in wordless else [name], "within": sites[name]} for name in sites}
        examples = {"match": [f"the [{next(iter(sites))}]"], "no_match": ["a cyst"]}
        rules = [{"id": rule, "role": "site", "why": "Made up.", "terms": terms, "examples": examples}]
        path = tmp_path / "sites.yaml"
        path.write_text(yaml.safe_dump({"version": version, "rules": rules, **keys}, sort_keys=False), "utf-8")
        return path

    return write


def apart(ontology, pair):
    first, second = pair.split("/")
    assert {first, second} <= ontology.grammar.terms["site"].keys()
    assert ontology.disjoint(first, second) == ontology.disjoint(second, first)
    return ontology.disjoint(first, second)


def excluded(path, *pairs):
    ontology = Ontology(load_grammar([path]))
    return [pair for pair in pairs if apart(ontology, pair)]


@pytest.mark.parametrize(
    "pair",
    [
        *("liver/spleen", "liver/lung", "kidney/adrenal gland", "kidney/bladder", "stomach/duodenum", "ovary/uterus"),
        *("upper lobe/lower lobe", "lingula/lower lobe", "segment 4a/segment 7", "frontal lobe/parietal lobe"),
        *("rib/spine", "femur/tibia", "t12/l1", "mandible/maxilla", "liver/spine", "lung/mediastinum", "lung/neck"),
        *("thorax/abdomen", "brain/abdomen", "upper limb/lower limb", "cerebrum/cerebellum", "atrium/ventricle"),
        *("hippocampus/precentral gyrus", "frontoparietal/occipital lobe", "thoracic aorta/abdominal aorta"),
        *("bone/liver", "bone/lung"),
        *("cervical esophagus/liver", "middle cerebral artery/basilar artery", "gallbladder/common bile duct"),
    ],
)
def test_separate_sites_exclude_each_other(bundled, pair):
    assert apart(bundled, pair)


@pytest.mark.parametrize(
    "pair",
    [
        *("liver/liver", "liver/segment 4a", "muscle/liver", "esophagus/stomach", "gastroesophageal junction/cardia"),
        *("lingula/upper lobe", "subpleural/lower lobe", "frontoparietal/parietal lobe", "white matter/frontal lobe"),
        *("t5/spinal cord", "l4/vertebral body", "femur/knee", "retrosternal/thyroid", "neck/thorax", "sacrum/spine"),
        *("pancreas/common bile duct", "liver/portal vein", "mitral valve/atrium", "ampulla of vater/pancreas"),
        # No rule says that these overlap.
        *("sigmoid colon/pelvis", "pulmonary vein/lower lobe", "paraaortic/abdominal aorta", "groin/small intestine"),
    ],
)
def test_sites_that_can_hold_one_lesion_do_not(bundled, pair):
    assert not apart(bundled, pair)


def test_every_bundled_site_has_words_and_every_partition_parts_placed_sites(bundled):
    grammar = bundled.grammar
    assert all(term.words for term in grammar.terms["site"].values())
    assert not grammar.exclusive_sites
    for name, cells in grammar.partitions.items():
        assert all(bundled.is_placed(site) for cell in cells for site in cell), name
        assert any(bundled.disjoint(cells[0][0], site) for cell in cells[1:] for site in cell), name


@pytest.mark.parametrize(("site", "label"), [("liver", "entailment"), ("sigmoid colon", "neutral")])
def test_a_complete_report_clears_only_a_site_that_is_parted(site, label):
    verdict = numvte.check(f"Two masses in the {site}.", "There are no masses in the pelvis.", policy="closed")
    assert verdict.loose == label


ZONES = {"north zone": ["liver"], "south zone": ["liver"], "equator": ["liver"], "pole": ["north zone"]}


def test_new_sites_overlap_but_inherit_the_partitions_of_their_wholes(written):
    pairs = ("north zone/south zone", "north zone/segment 2", "pole/spleen")
    assert excluded(written(2, ZONES), *pairs) == ["pole/spleen"]


def test_a_partition_parts_its_cells_and_their_parts(written):
    path = written(2, ZONES, partitions={"zones": [["north zone", "equator"], ["south zone", "equator"]]})
    pairs = ("north zone/south zone", "pole/south zone", "equator/pole", "equator/south zone", "pole/segment 2")
    assert excluded(path, *pairs) == ["north zone/south zone", "pole/south zone"]


def test_a_part_that_reaches_into_another_cell_takes_its_whole_along(written):
    path = written(2, ZONES, partitions={"zones": [["north zone", "pole"], ["south zone", "pole"], "equator"]})
    assert excluded(path, "north zone/south zone", "north zone/equator") == ["north zone/equator"]


def test_a_bundled_partition_gains_cells(written):
    path = written(2, {"zorb": ["abdomen"]}, partitions={"organs": ["zorb"]})
    assert excluded(path, "zorb/liver", "zorb/abdominal cavity", "liver/spleen") == ["zorb/liver", "liver/spleen"]


def test_version_1_sites_that_share_no_part_exclude_each_other(written):
    sites = ZONES | {"tropic": ["north zone", "equator"], "rim": ["equator", "segment 2"], "ether": []}
    path = written(1, sites, wordless=("tropic", "rim"))
    apart_pairs = ["north zone/south zone", "pole/equator", "north zone/segment 2", "equator/portal vein", "pole/lung"]
    others = ["north zone/equator", "equator/segment 2", "pole/abdomen", "ether/liver", "pole/muscle"]
    assert excluded(path, *apart_pairs, *others) == apart_pairs


@pytest.mark.parametrize(("version", "label"), [(1, "entailment"), (2, "neutral")])
def test_the_version_decides_a_verdict(written, version, label):
    checker = numvte.Checker(grammars=[written(version, ZONES)])
    verdict = checker.check("Two cysts in the north zone.", "There are no cysts in the equator.", policy="closed")
    assert verdict.loose == label


def test_a_version_1_shared_part_joins_two_bundled_sites_and_no_others(written):
    path = written(1, {"zorb": ["body"], "bridge": ["liver", "spleen"]}, wordless=("bridge",))
    assert excluded(path, "liver/spleen", "segment 2/spleen", "liver/kidney") == ["segment 2/spleen", "liver/kidney"]


def test_a_version_1_whole_overlaps_what_its_bundled_parts_do(written):
    path = written(1, {"foregut": ["abdominal cavity"], "liver": ["foregut"]})
    pairs = ("foregut/portal vein", "liver/portal vein", "foregut/kidney")
    assert excluded(path, *pairs) == ["foregut/kidney"]


def test_a_replaced_rule_may_drop_sites_that_partitions_name(written):
    path = written(1, {"coronary artery": ["heart"]}, rule="site.trunk_arteries")
    assert excluded(path, "coronary artery/liver", "coronary artery/myocardium") == ["coronary artery/liver"]


def test_sites_within_each_other_overlap(written):
    path = written(2, {"yin": ["yang", "liver"], "yang": ["yin"]}, partitions={"zones": ["yin", "yang"]})
    assert excluded(path, "yin/yang", "yang/spleen") == ["yang/spleen"]


def test_the_digest_follows_the_version_and_the_partitions(written):
    changes = ({"version": 1}, {"version": 2}, {"version": 2, "partitions": {"zones": ["pole", "equator"]}})
    grammars = [load_grammar([written(sites=ZONES, **change)]) for change in changes]
    assert len({grammar.digest for grammar in grammars}) == 3
    assert pickle.loads(pickle.dumps(grammars[-1])).digest == grammars[-1].digest


@pytest.mark.parametrize(
    ("version", "partitions", "advice"),
    [
        (1, {"zones": ["pole", "equator"]}, "needs `version: 2`"),
        (2, {"zones": ["pole", "eqator"]}, "unknown site 'eqator'; did you mean 'equator'"),
        (2, {"zones": "pole"}, "expected a list"),
        (2, {"zones": [[["pole"]]]}, "expected text"),
        (2, ["pole", "equator"], "expected `key: value` pairs"),
    ],
)
def test_mistakes_name_the_line_and_the_fix(written, version, partitions, advice):
    with pytest.raises(GrammarError, match=rf"sites\.yaml:\d+: .*{advice}"):
        load_grammar([written(version, ZONES, partitions=partitions)])
