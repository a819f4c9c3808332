# Runs a Maven that is new enough for Tycho. Sourced by ./dev.
# shellcheck shell=bash

maven_version=3.9.16
tools=${XDG_CACHE_HOME:-$HOME/.cache}/kiln-dev

use_jdk() {
  if ! JAVA_HOME=$(find_jdk); then
    echo "Kiln needs a JDK, $oldest_jdk or later; set JAVA_HOME. On Debian and Ubuntu, ./dev ide and ./dev test install 17." >&2
    exit 2
  fi
  export JAVA_HOME
}

# Tycho needs Maven 3.9, and Debian 12 has 3.8. The installed one fetches it, so that the user's
# own mirror and proxy settings apply.
fetch_maven() {
  if ! command -v mvn >/dev/null; then
    echo "Kiln needs Maven. On Debian and Ubuntu, ./dev ide and ./dev test install it." >&2
    exit 2
  fi
  echo "Fetching Maven $maven_version into $tools"
  mkdir -p "$tools"
  local download
  download=$(mktemp -d "$tools/download.XXXXXX")
  (
    cd "$download"
    mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy \
      "-Dartifact=org.apache.maven:apache-maven:$maven_version:tar.gz:bin" -DoutputDirectory=.
    tar -xf ./*.tar.gz
    mv "apache-maven-$maven_version" "$tools"
  )
  rm -rf "$download"
}

maven() {
  use_jdk
  local mvn=$tools/apache-maven-$maven_version/bin/mvn
  [[ -x $mvn ]] || fetch_maven
  # SWT's POM names a fragment that does not exist; Tycho calls that an error and carries on.
  "$mvn" -B -ntp "$@" | { grep --line-buffered -vE 'swt\.\$\{osgi\.platform|Resolving MavenDependencyRoots|is not a bundle and will be ignored' || true; }
}
