# Installs the system packages that are missing. Sourced by ./dev.
# shellcheck shell=bash

# Debian's names. jdk, maven, gtk and opencl stand for whatever provides them.
ide_packages=(jdk maven gtk opencl)
test_packages=(pocl-opencl-icd oclgrind xvfb xauth xdotool openbox fonts-dejavu-core gcc g++
  ocl-icd-opencl-dev python3-pyopencl openssh-client openssh-server unzip)
bench_packages=(clang-19 clangd-19 python3 python3-numpy python3-pil)

oldest_jdk=17

# Lint runs on JDK 17 only, so that one is preferred where several are installed.
find_jdk() {
  local home version
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/java-17-* /usr/lib/jvm/* "$(dirname "$(dirname "$(readlink -f "$(command -v javac || echo /)")")")"; do
    [[ -n $home && -x $home/bin/javac ]] || continue
    version=$("$home/bin/javac" -version 2>&1 | sed -nE 's/^javac ([0-9]+).*/\1/p')
    if ((${version:-0} >= oldest_jdk)); then
      echo "$home"
      return
    fi
  done
  return 1
}

has_library() {
  [[ $(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) == *"$1"* ]]
}

has_package() {
  case $1 in
    jdk) find_jdk >/dev/null ;;
    maven) command -v mvn >/dev/null ;;
    gtk) [[ $(uname) != Linux ]] || has_library libgtk-3.so ;;
    opencl) [[ $(uname) != Linux ]] || { compgen -G '/etc/OpenCL/vendors/*.icd' >/dev/null && has_library libOpenCL.so; } ;;
    *) [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]] ;;
  esac
}

debian_names() {
  case $1 in
    jdk) if apt-cache show openjdk-17-jdk >/dev/null 2>&1; then echo openjdk-17-jdk; else echo default-jdk; fi ;;
    gtk) echo libgtk-3-0 librsvg2-common ;;
    opencl)
      # PoCL's package does not bring the loader.
      has_library libOpenCL.so || echo ocl-icd-libopencl1
      compgen -G '/etc/OpenCL/vendors/*.icd' >/dev/null || echo pocl-opencl-icd
      ;;
    *) echo "$1" ;;
  esac
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_packages() {
  local package missing=() names=()
  for package in "$@"; do
    has_package "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Packages are installed only on Debian and Ubuntu. Make sure that you have these, or your system's equivalents:" >&2
    printf '  %s\n' "${missing[@]}" | sed 's/^  jdk$/  a JDK, 17 or later/; s/^  gtk$/  GTK 3/; s/^  opencl$/  an OpenCL driver, such as PoCL/' >&2
    return 0
  fi
  echo "Missing: ${missing[*]}. Updating the package lists."
  as_root apt-get update -qq
  for package in $(for package in "${missing[@]}"; do debian_names "$package"; done); do
    [[ " ${names[*]:-} " == *" $package "* ]] || names+=("$package")
  done
  echo "Installing: ${names[*]}"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${names[@]}"
}
