# Installs Kiln into a plain Eclipse and starts it. Sourced by ./dev and the benchmarks.
# shellcheck shell=bash

# eclipse FOLDER [JVM ARGUMENT...] -- [ECLIPSE ARGUMENT...]
eclipse() {
  local launcher=("$1"/plugins/org.eclipse.equinox.launcher_*.jar) jvm=(-Xmx2g)
  shift
  while [[ $1 != -- ]]; do
    jvm+=("$1")
    shift
  done
  [[ $(uname) != Darwin ]] || jvm+=(-XstartOnFirstThread)
  ${eclipse_wrapper[@]+"${eclipse_wrapper[@]}"} "$JAVA_HOME/bin/java" "${jvm[@]}" -jar "${launcher[0]}" -nosplash "${@:2}"
}

# install_unit FOLDER SITE UNIT
install_unit() {
  eclipse "$1" -- -consoleLog -data @none -application org.eclipse.equinox.p2.director \
    -repository "file:${2// /%20}" -installIU "$3"
}

install_eclipse() {
  rm -rf "$1"
  mkdir -p "$(dirname "$1")"
  cp -R "$root"/updatesite/ide/target/products/ide/*/*/* "$1"
  install_unit "$1" "$root/updatesite/target/repository" dev.kiln.feature.feature.group
}

# workbench_tests PATTERN [JVM ARGUMENT...]
workbench_tests() {
  local folder="$root/target/workbench tests"
  rm -rf "$folder"
  install_eclipse "$folder/eclipse"
  install_unit "$folder/eclipse" "$root/updatesite/tests/target/repository" dev.kiln.ui.tests
  # Keys reach a window only if a window manager gives it the focus.
  local eclipse_wrapper=(
    env NO_AT_BRIDGE=1 GDK_BACKEND=x11 LC_ALL=C.UTF-8 "XDG_CACHE_HOME=$folder/cache"
    xvfb-run -a -s '-screen 0 1440x900x24' sh -c 'openbox 2>/dev/null & exec timeout -s KILL 2400 "$@"' sh
  )
  eclipse "$folder/eclipse" "-Dkiln.tests=$1" "${@:2}" -- -consoleLog -data "$folder/workspace"
}
