import pytest

import numvte

OPEN = None
TOTALS = {
    "re-mention": [
        ("Two nodules (a). The nodules enhance (b).", 2, 2),
        ("Hepatic hemangioma. CT shows a hypodense mass in the liver.", 1, 1),
        ("Burkitt lymphoma. CT shows multiple renal lesions.", 2, OPEN),
        ("Two masses with evidence of a tumor capsule.", 2, 2),
        ("A renal mass (A). It enhances (B).", 1, 1),
        ("CT shows a mass. Tumor extends into the left orbit.", 1, 1),
        ("Ultrasound shows a cyst; MRI also shows a cyst.", 1, 1),
        ("Two cysts and a third in the spleen. All three cysts are simple.", 3, 3),
        ("A lesion and a satellite nodule. Both are hypointense.", 2, 2),
        ("A mass compresses the trachea. M: mass; T: trachea.", 1, 1),
        ("Three lesions were found (white arrow, metastases).", 3, 3),
        ("Ultrasound revealed 3 metastases, MRI revealed 4 metastases.", 3, 4),
    ],
    "enumeration": [
        ("Two lesions: a cyst and a mass.", 2, 2),
        ("Two nodules, one in each lung.", 2, 2),
        ("Bilateral adrenal masses, one on each side.", 2, 2),
        ("Two nodules, a 2 cm nodule in the middle lobe and a 1 cm nodule in the lower lobe.", 2, 2),
        ("Four tumors are found; three lesions in the frontal lobe and one in the pons.", 4, 4),
        ("Four fibroids. The largest is subserosal; the remaining three are intramural.", 4, 4),
        ("Multiple nodules with cavitation in one nodule.", 2, OPEN),
        ("Three nodules, namely a solid nodule in the lingula and two nodules in the right lung.", 3, 3),
        ("Three abscesses. A: CT shows two abscesses in segment 7. B: The third abscess contains gas.", 3, 3),
        ("Two cysts. One of them has a mural nodule, the other is anechoic.", 2, 2),
        ("Multiple metastases (24 lesions).", 24, 24),
        ("Multiple (n = 2) nodules; one nodule is solid.", 2, 2),
    ],
    "distinct": [
        ("Two nodules in the right lung and one in the left.", 3, 3),
        ("Two right and one left renal cysts.", 3, 3),
        ("A mass and two other lesions.", 3, 3),
        ("Two nodules and multiple cysts.", 4, OPEN),
        ("A mass in the liver and another in the spleen.", 2, 2),
        ("A cyst in each kidney.", 2, 2),
        ("Cysts of the liver (n = 4) and spleen (n = 1).", 5, 5),
        ("(A) A cyst in the left kidney. (B) A stone in the right ureter.", 2, 2),
        ("There is an 8 mm nodule. There is also a 7 mm nodule.", 2, 2),
        ("MRI shows two masses. A third, smaller mass is seen.", 3, 3),
        ("A lung mass with three satellite nodules.", 4, 4),
        ("A mass and an enlarged left iliac lymph node.", 2, 2),
        ("Two nodules lie one next to the other.", 2, 2),
        ("A tumor with feeding arteries: two twigs from the gluteal artery.", 1, 1),
        ("A mass in the third and fourth part of the duodenum.", 1, 1),
    ],
    "component": [
        ("A mass with foci of calcification.", 1, 1),
        ("A cyst with a mural nodule.", 1, 1),
        ("A mass with a calcification located in the pancreatic tail.", 1, 1),
        ("Calcifications within the tumor.", 1, 1),
        ("Nodules surrounded by ground-glass opacities.", 2, OPEN),
        ("A mass with mediastinal lymphadenopathy.", 1, 1),
    ],
    "interpretation": [
        ("Two nodules, consistent with metastases.", 2, 2),
        ("A mass, possibly a lipoma.", 1, 1),
        ("A cyst mimicking a tumor.", 1, 1),
        ("Two masses, indicating recurrent carcinoma.", 2, 2),
        ("CT shows calcifications. Biopsy of the breast revealed carcinoma.", 2, OPEN),
    ],
    "not shown": [
        ("CT in a patient with lung cancer.", 0, 0),
        ("Effusion in the setting of thyroid carcinoma.", 0, 0),
        ("A liver metastasis from colon cancer.", 1, 1),
        ("A mass (arrow) and two further masses (not shown).", 1, 1),
        ("One of three metastases.", 1, 1),
        ("CT showing one of the patient's three metastases.", 1, 1),
        ("One of the four metastases is shown.", 1, 1),
        ("Breast cancer. CT shows a liver abscess.", 1, 1),
        ("Liver abscess. CT shows resolution of the abscess.", 0, 0),
        ("The previously seen hemangioma is no longer visible.", 0, 0),
        ("A nodule cannot be excluded.", 0, 1),
        ("Hydronephrosis secondary to a ureteral stone.", 1, 1),
    ],
}


@pytest.mark.parametrize(
    ("text", "low", "high"), [pytest.param(*case, id=f"{kind}: {case[0]}") for kind in TOTALS for case in TOTALS[kind]]
)
def test_each_lesion_is_counted_once(text, low, high):
    result = numvte.count(text)
    assert result.total == numvte.Interval(low, high), result.explain()


def test_each_mention_says_how_it_bears_on_the_total():
    text = (
        "A man with colon cancer. CT shows two masses with calcification, consistent with metastases, and no cyst. "
        "The masses enhance, and one of them is necrotic."
    )
    statuses = [mention.status for mention in numvte.count(text).mentions]
    assert statuses == ["background", "counted", "component", "interpretation", "absent", "repeated", "subset"]
