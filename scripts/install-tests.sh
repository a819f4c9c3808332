# Tests of what is shipped, as a user gets it. Sourced by ./dev.
# shellcheck shell=bash

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

# The command line's archive works outside the checkout, from a path with spaces.
test_archive() {
  local folder
  folder=$(mktemp -d "${TMPDIR:-/tmp}/kiln archive.XXXXXX")
  unzip -q plugins/dev.kiln.cli/target/kiln-command-line.zip -d "$folder"
  cp -R kernels/vector-add "$folder"
  (
    trap 'rm -rf "$folder"' EXIT
    cd "$folder"
    export XDG_CACHE_HOME=$folder/cache
    kiln/bin/kiln check vector-add
    kiln/bin/kiln build --device pocl vector-add
    kiln/bin/kiln run --device pocl vector-add/vector-add.run.toml
  )
  echo "The command line's archive checks, builds and runs."
}

# Eclipse is closed in the middle of a build and a run, and started again.
test_restart() {
  local temporary left
  temporary=$(mktemp -d)
  run_workbench restarted 'RestartStages$' -Dkiln.stage=before "-Djava.io.tmpdir=$temporary"
  ! grep -qs -- "$temporary/[k]iln" /proc/[0-9]*/cmdline || fail "a worker outlived Eclipse"
  left=$(find "$temporary" "$test_folder/restarted/kept" -name '*kiln-*')
  [[ -z $left ]] || fail "Eclipse left $left"
  run_workbench restarted 'RestartStages$' -Dkiln.stage=after "-Djava.io.tmpdir=$temporary"
  rm -rf "$temporary"
}

test_without_driver() {
  mkdir "$test_folder/no drivers"
  OCL_ICD_VENDORS="$test_folder/no drivers" run_workbench driverless 'NoDriverStage$'
}

installed_versions() {
  sed -n 's/^dev\.kiln\.[^,]*,\([^,]*\),.*/\1/p' \
    "$1/configuration/org.eclipse.equinox.simpleconfigurator/bundles.info" | sort -u
}

test_update_and_uninstall() {
  local folder=$root/target/update-test
  rm -rf "$folder"
  mkdir -p "$folder/sources"
  # The same sources under a lower version, built apart so that the real build stays as it is.
  tar -c --exclude=target --exclude=.git .mvn bin features kernels plugins updatesite ./*.* | tar -x -C "$folder/sources"
  (cd "$folder/sources" && maven -q package -DskipTests -DskipLint -DforceContextQualifier=0 -pl updatesite -am)

  install_eclipse "$folder/eclipse" "file:$folder/sources/updatesite/target/repository"
  [[ $(installed_versions "$folder/eclipse") == *.0 ]] || fail "the lower version was not installed"

  local site=jar:file:$root/updatesite/target/kiln-update-site.zip!/
  director "$folder/eclipse" "$site" -uninstallIU "$feature" -installIU "$feature"
  [[ $(installed_versions "$folder/eclipse") =~ ^[0-9.]+\.20[0-9]+$ ]] || fail "the update left an old plug-in"

  director "$folder/eclipse" "$site" -uninstallIU "$feature"
  [[ -z $(installed_versions "$folder/eclipse") ]] || fail "uninstalling left a plug-in"
  echo "Kiln installs, updates and uninstalls."
}
