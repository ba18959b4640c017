version: 2
rules:
  - id: site.liver
    role: site
    why: The liver has eight segments that exclude each other; the bile ducts run inside and outside it.
    terms:
      liver: {words: [liver, hepatic, intrahepatic, hemiliver], within: [abdominal cavity], mesh: D008099}
      segment 1: {words: [segment 1, "segment|seg i", seg 1, caudate lobe, spiegel lobe, s1], within: [liver]}
      segment 2: {side: left, words: [segment 2, "segment|seg ii", seg 2, s2], within: [liver]}
      segment 3: {side: left, words: [segment 3, "segment|seg iii", seg 3, s3], within: [liver]}
      segment 4: {side: left, words: [segment 4, "segment|seg iv", seg 4, s4], within: [liver]}
      segment 4a: {side: left, words: [segment 4a, "segment|seg iva", s4a], within: [segment 4]}
      segment 4b: {side: left, words: [segment 4b, "segment|seg ivb", s4b, quadrate lobe], within: [segment 4]}
      segment 5: {side: right, words: [segment 5, "segment|seg v", seg 5, s5], within: [liver]}
      segment 6: {side: right, words: [segment 6, "segment|seg vi", seg 6, s6], within: [liver]}
      segment 7: {side: right, words: [segment 7, "segment|seg vii", seg 7, s7], within: [liver]}
      segment 8: {side: right, words: [segment 8, "segment|seg viii", seg 8, s8], within: [liver]}
      porta hepatis: {words: [porta hepatis, hepatoduodenal ligament, hepatoduodenal, portocaval, portacaval],
        within: [abdominal cavity]}
      biliary tract: {words: [biliary tract, biliary, "biliary tree|system"], within: [abdominal cavity], mesh: D001659}
      bile duct: {words: [bile duct, biliary duct], within: [biliary tract, duct], mesh: D001652}
      intrahepatic bile duct: {words: [intrahepatic bile duct, "intrahepatic biliary? duct",
        "intra hepatic bile|biliary? duct", "intrahepatic biliary tree|radicle", ihbd], within: [bile duct, liver],
        mesh: D001653}
      extrahepatic bile duct: {words: [extrahepatic bile duct, "extrahepatic biliary? duct",
        "extra hepatic bile|biliary? duct"], within: [bile duct], mesh: D017734}
      hepatic duct: {words: [hepatic duct, hepatic bile duct], within: [bile duct]}
      common hepatic duct: {words: [common hepatic duct], within: [hepatic duct, extrahepatic bile duct], mesh: D006500}
      common bile duct: {words: [common bile duct, cbd, choledochus, choledochal, common duct, main bile duct,
        common biliary duct], within: [extrahepatic bile duct], mesh: D003135}
      cystic duct: {words: [cystic duct], within: [extrahepatic bile duct], mesh: D003549}
      gallbladder: {words: [gallbladder, gall bladder, gb, cholecystic, "hartmann s? pouch"], within: [biliary tract],
        mesh: D005704}
      gallbladder fossa: {words: [gallbladder fossa, gallbladder bed, "gall bladder fossa|bed"],
        within: [abdominal cavity]}
      ampulla of vater: {words: [ampulla of vater, ampulla, ampullary, papilla of vater, "duodenal|major papilla",
        major duodenal papilla], within: [duodenum, biliary tract], mesh: D014670}
      pancreas: {words: [pancreas, pancreatic], within: [retroperitoneum], mesh: D010179}
      pancreatic duct: {words: [pancreatic duct, main pancreatic duct, mpd, wirsung, "wirsung s? duct",
        "duct of wirsung|santorini"], within: [pancreas, duct], mesh: D010183}
      pancreaticoduodenal groove: {words: [pancreaticoduodenal groove, pancreaticoduodenal, pancreatoduodenal,
        duodenopancreatic], within: [retroperitoneum]}
      spleen: {words: [spleen, splenic, lienal], within: [abdominal cavity], mesh: D013154}
      periportal: {words: [periportal, peri portal], within: [abdominal cavity]}
    examples:
      match: ["a [hepatic] cyst => liver", "a lesion in [segment VI] => segment 6"]
      no_match: ["a simple cyst"]

  - id: site.gut
    role: site
    why: The gut runs from the neck to the pelvis, and its named stretches exclude each other.
    terms:
      gastrointestinal tract: {words: [gastrointestinal tract, gastrointestinal, gastro intestinal,
        "gi|digestive|alimentary tract", gut], within: [body], mesh: D041981}
      esophagus: {words: [esophagus, esophageal], within: [gastrointestinal tract], mesh: D004947}
      cervical esophagus: {words: [cervical esophagus], within: [esophagus, neck]}
      thoracic esophagus: {words: [thoracic esophagus], within: [esophagus, mediastinum]}
      gastroesophageal junction: {words: [gastroesophageal junction, "esophagogastric|cardioesophageal junction",
        gastro esophageal junction, gastroesophageal, esophagogastric, gej, egj, ge junction],
        within: [esophagus, stomach], mesh: D004943}
      stomach: {words: [stomach, gastric, gastric cavity], within: [gastrointestinal tract, abdominal cavity],
        mesh: D013270}
      cardia: {words: [cardia], within: [stomach], mesh: D002299}
      pylorus: {words: [pylorus, pyloric, prepyloric, pre pyloric], within: [stomach], mesh: D011708}
      lesser curvature: {words: [lesser curvature, lesser curve, small curvature, incisura angularis, angular incisure],
        within: [stomach]}
      greater curvature: {words: [greater curvature, greater curve, great curvature], within: [stomach]}
      gastroduodenal: {words: [gastroduodenal], within: [gastrointestinal tract, abdominal cavity]}
      bowel: {words: [bowel, intestine, intestinal, enteric, "bowel|intestinal loop"],
        within: [gastrointestinal tract, abdomen and pelvis], mesh: D007422}
      small intestine: {words: [small intestine, small bowel, small intestinal, small bowel loop],
        within: [bowel, abdominal cavity], mesh: D007421}
      duodenum: {words: [duodenum, duodenal], within: [small intestine], mesh: D004386}
      duodenal bulb: {words: [duodenal bulb, duodenal cap], within: [duodenum]}
      duodenojejunal junction: {words: [duodenojejunal junction, duodenojejunal, duodenojejunal flexure,
        ligament of treitz], within: [duodenum, jejunum]}
      jejunum: {words: [jejunum, jejunal], within: [small intestine], mesh: D007583}
      ileum: {words: [ileum, ileal], within: [small intestine], mesh: D007082}
      terminal ileum: {words: [terminal ileum], within: [ileum]}
      ileocecal: {words: [ileocecal, "ileo cecal|colic", ileocolic, ileocecum], within: [bowel, abdominal cavity]}
      ileocecal valve: {words: [ileocecal valve, ileo cecal valve], within: [ileocecal, terminal ileum, cecum],
        mesh: D007080}
      large intestine: {words: [large intestine, large bowel, colorectal, colorectum, colo rectal], mostly: colon,
        within: [bowel],
        mesh: D007420}
      colon: {words: [colon, colonic, hemicolon, colic], within: [large intestine, abdominal cavity], mesh: D003106}
      cecum: {words: [cecum, cecal], within: [colon], mesh: D002432}
      appendix: {words: [appendix, appendiceal, appendicular, vermiform appendix],
        within: [large intestine, abdominal cavity], mesh: D001065}
      ascending colon: {words: [ascending colon], within: [colon], mesh: D044682}
      hepatic flexure: {words: [hepatic flexure], within: [colon]}
      transverse colon: {words: [transverse colon], within: [colon], mesh: D044684}
      splenic flexure: {words: [splenic flexure], within: [colon]}
      descending colon: {words: [descending colon], within: [colon], mesh: D044683}
      sigmoid colon: {words: [sigmoid colon, sigmoid, sigmoidal], within: [colon], mesh: D012809}
      rectosigmoid: {words: [rectosigmoid, recto sigmoid, "rectosigmoid colon|junction"],
        within: [large intestine, pelvic cavity]}
      rectum: {words: [rectum, rectal, rectal ampulla], within: [large intestine, pelvic cavity], mesh: D012007}
      anus: {words: [anus, anal, "anal canal|verge|sphincter", intersphincteric], within: [large intestine, pelvis],
        mesh: D001003}
      anorectal: {words: [anorectal, anorectum, ano rectal], within: [large intestine, pelvis]}
    examples:
      match: ["a [gastric] polyp => stomach", "the [sigmoid colon] => sigmoid colon"]
      no_match: ["a sessile polyp"]

  - id: site.peritoneum
    role: site
    why: The peritoneum, its folds and its recesses are apart from the organs that they cover.
    terms:
      peritoneum: {words: [peritoneum, peritoneal, "peritoneal cavity|space", "parietal|visceral peritoneum"],
        within: [abdominal cavity], mesh: D010537}
      intraperitoneal: {words: [intraperitoneal, intra peritoneal], within: [abdominal cavity]}
      omentum: {words: [omentum, omental, epiploic], within: [peritoneum], mesh: D009852}
      greater omentum: {words: [greater omentum, gastrocolic ligament], within: [omentum]}
      lesser omentum: {words: [lesser omentum, "gastrohepatic|hepatogastric ligament", gastrohepatic],
        within: [omentum]}
      mesentery: {words: [mesentery, mesenteric, small bowel mesentery, mesoappendix], within: [peritoneum],
        mesh: D008643}
      mesocolon: {words: [mesocolon, mesocolic, "transverse|sigmoid mesocolon", mesosigmoid], within: [mesentery],
        mesh: D008646}
      lesser sac: {words: [lesser sac, omental bursa], within: [peritoneum]}
      paracolic gutter: {words: [paracolic gutter, paracolic, parietocolic gutter], within: [peritoneum]}
      subphrenic space: {words: [subphrenic space, subphrenic, subdiaphragmatic, "sub phrenic|diaphragmatic"],
        within: [peritoneum]}
      subhepatic space: {words: [subhepatic space, subhepatic, sub hepatic, "morison|morrison s? pouch", hepatorenal,
        "hepatorenal fossa|recess"], within: [peritoneum]}
      falciform ligament: {words: [falciform ligament, ligamentum teres], within: [peritoneum]}
      gastrosplenic ligament: {words: [gastrosplenic ligament, gastrosplenic, splenorenal ligament],
        within: [peritoneum]}
      retroperitoneum: {words: [retroperitoneum, retroperitoneal, retro peritoneal, "retroperitoneal space|cavity"],
        within: [abdominal cavity], mesh: D012187}
      paraaortic: {words: [paraaortic, para aortic, lateroaortic, preaortic], within: [torso]}
      aortocaval: {words: [aortocaval, interaortocaval, aorto caval, inter aortocaval], within: [retroperitoneum]}
      perirenal space: {words: [perirenal space, perirenal, perinephric, pararenal, "peri renal|nephric",
        "gerota s? fascia"], within: [retroperitoneum]}
      abdominal wall: {words: [abdominal wall, preperitoneal], within: [abdomen], mesh: D034861}
      umbilicus: {words: [umbilicus, umbilical, navel], within: [abdominal wall], mesh: D014472}
    examples:
      match: ["an [omental] nodule => omentum", "the [peritoneal cavity] => peritoneum"]
      no_match: ["a thick walled cavity"]

  - id: site.abdominal_regions
    role: site
    why: A surface region of the abdomen overlaps the organs that lie under it.
    terms:
      epigastrium: {words: [epigastrium, epigastric], within: [abdomen]}
      hypochondrium: {words: [hypochondrium, hypochondriac, subcostal], within: [abdomen]}
      flank: {words: [flank, loin], within: [abdomen]}
      iliac fossa: {words: [iliac fossa], within: [abdomen, pelvis]}
      hypogastrium: {words: [hypogastrium, hypogastric, suprapubic], within: [abdomen, pelvis]}
    examples:
      match: ["an [epigastric] mass => epigastrium"]
      no_match: ["a palpable mass"]

  - id: site.urinary
    role: site
    why: The urinary tract runs from the kidney to the urethra; the adrenal gland is no part of it.
    terms:
      urinary tract: {words: [urinary tract, urinary, urinary system], within: [abdomen and pelvis], mesh: D014551}
      kidney: {words: [kidney, renal, nephric], within: [urinary tract, retroperitoneum], mesh: D007668}
      collecting system: {words: [collecting system,
        "pelvicalyceal|pelvicaliceal|pyelocaliceal|pyelocalyceal|pelvocalyceal system?", renal collecting system],
        within: [kidney]}
      renal pelvis: {words: [renal pelvis, kidney pelvis, pyelic], within: [collecting system], mesh: D007682}
      calyx: {words: [calyx, calix, calyceal, caliceal, calyces, calices], within: [collecting system], mesh: D007670}
      renal sinus: {words: [renal sinus, parapelvic, peripelvic], within: [kidney]}
      renal pyramid: {words: [renal pyramid, renal papilla, medullary pyramid, corticomedullary], within: [kidney]}
      renal fossa: {words: [renal fossa, "renal|nephrectomy bed"], within: [retroperitoneum]}
      ureter: {words: [ureter, ureteral, ureteric], within: [urinary tract], mesh: D014513}
      ureteropelvic junction: {words: [ureteropelvic junction, ureteropelvic,
        "pelviureteric|pyeloureteral|pelviureteral junction?", pelvi ureteric junction, upj, puj],
        within: [ureter, renal pelvis]}
      ureterovesical junction: {words: [ureterovesical junction, ureterovesical,
        "vesicoureteric|vesicoureteral junction?", "vesico ureteric|ureteral junction", uvj, vuj,
        "ureteral|ureteric orifice"], within: [ureter, bladder]}
      bladder: {words: [bladder, urinary bladder, vesical, "bladder cavity|trigone"],
        within: [urinary tract, pelvic cavity], mesh: D001743}
      urethra: {words: [urethra, urethral], within: [urinary tract, pelvis], mesh: D014521}
      prostatic urethra: {words: [prostatic urethra], within: [urethra, prostate]}
      urachus: {words: [urachus, urachal], within: [abdomen and pelvis], mesh: D014497}
      adrenal gland: {words: [adrenal gland, adrenal, suprarenal gland, suprarenal], within: [retroperitoneum],
        mesh: D000311}
    examples:
      match: ["a [renal] cyst => kidney", "the [renal pelvis] => renal pelvis"]
      no_match: ["a small stone"]
