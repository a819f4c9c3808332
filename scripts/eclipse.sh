# Installs Kiln into a plain Eclipse and starts it. Sourced by ./dev and the benchmarks.
# shellcheck shell=bash

plain_eclipse=updatesite/ide
test_folder="$root/target/workbench tests"
feature=dev.kiln.feature.feature.group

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

# director FOLDER URL ARGUMENT...: p2's command line, which is what Install New Software drives.
director() {
  eclipse "$1" -- -data @none -application org.eclipse.equinox.p2.director \
    -repository "${2// /%20}" "${@:3}"
}

# install_eclipse FOLDER [URL]
install_eclipse() {
  rm -rf "$1"
  mkdir -p "$(dirname "$1")"
  cp -R "$root/$plain_eclipse"/target/products/ide/*/*/* "$1"
  director "$1" "${2:-file:$root/updatesite/target/repository}" -installIU "$feature"
}

# workbench_tests PATTERN [JVM ARGUMENT...]
workbench_tests() {
  rm -rf "$test_folder"
  install_eclipse "$test_folder/eclipse"
  director "$test_folder/eclipse" "file:$root/updatesite/tests/target/repository" -installIU dev.kiln.ui.tests
  run_workbench workspace "$@"
}

# run_workbench WORKSPACE PATTERN [JVM ARGUMENT...], in the Eclipse that workbench_tests installed.
run_workbench() {
  # Keys reach a window only if a window manager gives it the focus.
  local eclipse_wrapper=(
    env NO_AT_BRIDGE=1 GDK_BACKEND=x11 LC_ALL=C.UTF-8 "XDG_CACHE_HOME=$test_folder/cache"
    xvfb-run -a -s '-screen 0 1440x900x24' sh -c 'openbox 2>/dev/null & exec timeout -s KILL 2400 "$@"' sh
  )
  eclipse "$test_folder/eclipse" "-Dkiln.tests=$2" "${@:3}" -- -consoleLog -data "$test_folder/$1"
}
