"""A Spack package. Untested. Set `git` to where you keep the source."""

from spack.package import CMakePackage, depends_on, version


class Runhealth(CMakePackage):
    """Says what happened to a Slurm job, where, and what to do next."""

    git: str = "file:///path/to/runhealth.git"

    version("main", branch="main")

    depends_on("cxx", type="build")
    depends_on("cmake@3.20:", type="build")
    depends_on("pkgconfig", type="build")
    depends_on("cereal")
    depends_on("cli11")
    depends_on("date")
    depends_on("fmt@9:")
    depends_on("hyperscan@5.2:")
    depends_on("libarchive")
    depends_on("nlohmann-json")
    depends_on("pcre2+jit")
    depends_on("sqlite")
    depends_on("utfcpp")
    depends_on("xxhash")
    depends_on("yaml-cpp")
    depends_on("zstd")
