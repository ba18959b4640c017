import pytest

import numvte

ENTAILMENT, CONTRADICTION, NEUTRAL = "entailment", "contradiction", "neutral"
# For each premise: the label, the hypothesis, and the policy where it is not the default.
CASES = {
    "Axial CT shows two nodules in the right lung and one in the left lung.": [
        (ENTAILMENT, "There are three pulmonary nodules."),
        (ENTAILMENT, "The lung holds three lesions."),
        (ENTAILMENT, "Between two and four nodules are seen."),
        (ENTAILMENT, "There are no fewer than 3 nodules."),
        (ENTAILMENT, "Nodules are present in both lungs."),
        (ENTAILMENT, "Each lung contains at least one nodule."),
        (ENTAILMENT, "The right lung has two nodules, whereas the left has only one."),
        (ENTAILMENT, "Two of the three nodules lie in the right lung."),
        (ENTAILMENT, "Three nodules (two right, one left) are seen."),
        (ENTAILMENT, "The nodules are bilateral."),
        (CONTRADICTION, "There are fewer than three nodules."),
        (CONTRADICTION, "The nodule is solitary."),
        (CONTRADICTION, "The only nodule is in the left lung."),
        (CONTRADICTION, "Neither lung shows a nodule."),
        (CONTRADICTION, "No part of the lung contains a nodule."),
        (CONTRADICTION, "Neither the lung nor the liver contains a nodule."),
        (CONTRADICTION, "The left lung is nodule-free."),
        (CONTRADICTION, "CT fails to demonstrate any nodules."),
        (CONTRADICTION, "Nodules cannot be identified."),
        (CONTRADICTION, "The lungs are free of both nodules and masses."),
        (CONTRADICTION, "Only one of the three nodules is in the right lung."),
        (NEUTRAL, "There are four nodules."),
        (NEUTRAL, "A fourth nodule is seen in the lung."),
        (CONTRADICTION, "Nothing suggests a nodule."),
        (CONTRADICTION, "Only one nodule is seen in the lung, whose pleura is not thickened."),
        (NEUTRAL, "Each lung contains two nodules."),
        (CONTRADICTION, "All three nodules are in the right lung."),
        (NEUTRAL, "Three nodules are present in the liver."),
        (NEUTRAL, "There are three metastases."),
        (NEUTRAL, "No cysts are seen in the liver."),
        (NEUTRAL, "One nodule is calcified."),
        (CONTRADICTION, "There are four nodules.", "closed"),
        (CONTRADICTION, "There is a liver cyst.", "closed"),
        (ENTAILMENT, "No liver lesions are seen.", "closed"),
    ],
    "Ultrasound shows a solitary 3 cm hypoechoic mass in segment 6 of the liver.": [
        (ENTAILMENT, "A single mass is located in the right hepatic lobe."),
        (ENTAILMENT, "There is one mass rather than several."),
        (ENTAILMENT, "A mass larger than 2 cm is present."),
        (ENTAILMENT, "Ultrasound shows a mass and no other lesions."),
        (ENTAILMENT, "The liver lesion is dark."),
        (CONTRADICTION, "No mass larger than 2 cm is present."),
        (CONTRADICTION, "The hepatic mass has completely resolved."),
        (CONTRADICTION, "No mass is left."),
        (NEUTRAL, "A single mass is located in the left hepatic lobe."),
        (NEUTRAL, "A second mass is present."),
        (NEUTRAL, "There is a hyperechoic mass."),
        (NEUTRAL, "A mass larger than 5 cm is present."),
        (NEUTRAL, "Neither kidney contains a mass."),
    ],
    "Three lesions, one of which shows ring enhancement.": [
        (ENTAILMENT, "One lesion shows ring enhancement."),
        (ENTAILMENT, "One of the three lesions enhances peripherally."),
        (CONTRADICTION, "One of the two lesions shows ring enhancement."),
        (CONTRADICTION, "None of the lesions enhances."),
        (NEUTRAL, "Two lesions show ring enhancement."),
    ],
    "Two nodules and a mass.": [
        (ENTAILMENT, "There are two nodules."),
        (ENTAILMENT, "There are three lesions."),
        (CONTRADICTION, "A mass and one other lesion are seen."),
        (CONTRADICTION, "The mass is the only lesion."),
    ],
    "(A) A cyst in the left kidney. (B) A stone in the right ureter.": [
        (ENTAILMENT, "Panel A shows one cyst."),
        (CONTRADICTION, "Panel B shows no stone."),
        (NEUTRAL, "Panel B shows one cyst."),
    ],
    "(A) Three splenic lesions. (B) Only one of the three lesions remains visible.": [
        (ENTAILMENT, "A single lesion is visible in panel B."),
    ],
    "CT of the chest shows no evidence of residual or recurrent tumor.": [
        (ENTAILMENT, "The scan is tumor-free."),
        (ENTAILMENT, "At most one tumor is seen."),
        (NEUTRAL, "One tumor remains."),
        (NEUTRAL, "There is no tumor in the pelvis."),
        (CONTRADICTION, "One tumor remains.", "closed"),
    ],
    "A mass without mediastinal lymphadenopathy.": [
        (ENTAILMENT, "There are no enlarged mediastinal lymph nodes."),
    ],
    "Chest radiograph showing a mass in the left upper zone.": [(CONTRADICTION, "Both lungs are clear of masses.")],
    "A hematoma around the right kidney.": [(NEUTRAL, "There is a hematoma around the left kidney.")],
    "Of the seven lesions, five lie in the right lobe of the liver and two in the left lobe.": [
        (ENTAILMENT, "Seven hepatic lesions are seen, as in Figure 2."),
        (NEUTRAL, "The seven lesions have remained unchanged."),
    ],
    "A calcified mass in the adrenal gland.": [
        (CONTRADICTION, "The mass contains no calcification."),
        (ENTAILMENT, "There is a mass with calcification."),
    ],
    "Two lung nodules. Neither nodule is calcified.": [
        (ENTAILMENT, "Two noncalcified nodules are present."),
    ],
    "Gallbladder sonogram showing three stones.": [
        (ENTAILMENT, "There are three gallstones."),
    ],
    "A lesion in the head of the femur.": [
        (ENTAILMENT, "There is one lesion in the femoral head."),
    ],
    "Thyroid sonography. A scan of the right lobe shows two nodules. A third nodule is seen in the left lobe.": [
        (ENTAILMENT, "Three thyroid nodules are depicted."),
    ],
    "Ultrasound of the pancreas. A tumor in the head and two additional tumors in the tail.": [
        (ENTAILMENT, "There are three pancreatic tumors."),
    ],
    "A right ventricular mass (arrows) LA: left atrium.": [
        (NEUTRAL, "A mass is seen in the left atrium."),
    ],
}


@pytest.mark.parametrize(
    ("premise", "case"), [pytest.param(premise, case, id=case[1]) for premise in CASES for case in CASES[premise]]
)
def test_loose_label(premise, case):
    label, *arguments = case
    verdict = numvte.check(premise, *arguments)
    assert verdict.loose == label, verdict.explain()
