"""Public data sets by name: fetched once from a pinned commit, checked against their SHA-256, and cached."""

import os
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from numvte.errors import InputError

_ORIGIN = "https://raw.githubusercontent.com"
_TIMEOUT_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Download:
    repository: str
    commit: str
    path: str
    sha256: str

    @property
    def url(self) -> str:
        origin = os.environ.get("NUMVTE_MIRROR") or _ORIGIN
        return f"{origin.rstrip('/')}/{self.repository}/{self.commit}/{self.path}"

    @property
    def file_name(self) -> str:
        return PurePosixPath(self.path).name


_MEDVTE = ("ynklab/MedVTE", "2b5c97c535ac821a102027f6ed35d5626b127b43")
_NLVR = ("lil-lab/nlvr", "18924841aa96d519cfb8584f0945350f07a6d860")
_ROCO = ("razorx89/roco-dataset", "a1f0ad6c578ca8801e5a6eccc90af051aee1c326")

DOWNLOADS = {
    "medvte-train": Download(
        *_MEDVTE, "data/medvte-train.jsonl", "bacadf3d67c70e370397c9907d31a984e7e2645f01dd92bb30f4c063d0821d03"
    ),
    "medvte-test": Download(
        *_MEDVTE, "data/medvte-test.jsonl", "28d500663f2da9c83aa97c04c2cac81a1f376ffc554f06bdc1fd478ddc719e05"
    ),
    "nlvr-dev": Download(
        *_NLVR, "nlvr/dev/dev.json", "0d312c3d7309393c0e36d286c70b884fb276819699e9f8f2bcea2854ad46537b"
    ),
    "nlvr-test": Download(
        *_NLVR, "nlvr/test/test.json", "9a337ac016455eebe8aef70a6e94977dbcd9e75aec56f0fb09477a9c1038528d"
    ),
    "nlvr-hidden": Download(
        *_NLVR, "nlvr/hidden/hidden.json", "d54d7060ea8050fa477fe988d8584af6344b99449648ceeb39b4af8b55b20622"
    ),
    "roco-test": Download(
        *_ROCO, "data/test/radiology/captions.txt", "f69b73e3daac45b89e285ba8028207c96baf0a3a22ebe90d7a0480458690225a"
    ),
    "roco-validation": Download(
        *_ROCO,
        "data/validation/radiology/captions.txt",
        "da83324afa6add202456aba69fde8b0640a3991bc70cbd9e02e4077e792d572c",
    ),
}


def splits(data_set: str) -> list[str]:
    """The names of a data set's downloads: "nlvr" has "nlvr-dev", "nlvr-test" and "nlvr-hidden"."""
    return [name for name in DOWNLOADS if name.startswith(f"{data_set}-")]


def locate(source: str, data_set: str) -> Path:
    """The file that `source` means: a named split of `data_set`, a local file, or a folder that holds one split."""
    names = splits(data_set)
    if source in names:
        return fetch(source)
    path = Path(source)
    if not path.exists():
        raise InputError(f"{source}: no such file or folder, and not one of the named splits {', '.join(names)}")
    if not path.is_dir():
        return path
    file_names = [DOWNLOADS[name].file_name for name in names]
    found = sorted(file for file_name in file_names for file in path.rglob(file_name))
    if not found:
        raise InputError(f"{source}: this folder holds none of {', '.join(file_names)}; give the file itself")
    if len(found) > 1:
        raise InputError(f"{source}: this folder holds several splits; give one of {', '.join(map(str, found))}")
    return found[0]


def fetch(name: str) -> Path:
    """The cached copy of a named split, downloaded first if it is missing or damaged."""
    import pooch

    download = DOWNLOADS[name]
    cache = Path(os.environ.get("NUMVTE_CACHE") or pooch.os_cache("numvte")).expanduser()
    target = cache / f"{name}{PurePosixPath(download.path).suffix}"
    downloader = pooch.HTTPDownloader(timeout=_TIMEOUT_SECONDS)
    try:
        pooch.retrieve(download.url, f"sha256:{download.sha256}", target.name, cache, downloader=downloader)
    except (OSError, ValueError) as error:
        raise InputError(
            f"could not get {name}: {_cause(error, target)}.\n"
            f"  Download  {download.url}\n"
            f"  save it as  {target}\n"
            f"  Its SHA-256 is {download.sha256}. The path of a local copy also works."
        ) from error
    return target


def _cause(error: Exception, target: Path) -> str:
    import requests

    if isinstance(error, requests.HTTPError) and error.response is not None:
        cause = f"the server answered {error.response.status_code}"
    elif isinstance(error, requests.ConnectionError | requests.Timeout):
        cause = "the server cannot be reached"
    elif isinstance(error, requests.RequestException):
        cause = f"the download failed ({error})"
    elif isinstance(error, OSError):
        cause = f"cannot write to {target.parent}; set NUMVTE_CACHE to another folder"
    else:
        cause = "the downloaded file has another SHA-256 than the pinned one, and was discarded"
    return f"the cached copy has the wrong SHA-256, and {cause}" if os.path.isfile(target) else cause
