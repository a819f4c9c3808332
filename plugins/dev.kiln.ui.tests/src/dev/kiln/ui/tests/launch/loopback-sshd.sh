#!/bin/sh
# Becomes an sshd of a test's own, for the current user, whom it needs no privileges to log in.
# It leaves FOLDER/ssh_config, under which every host name means this server, and "stranger" is one
# whose key is unknown. FOLDER/log says when it is listening.
# The device plug-in's tests use it too.
# Usage: loopback-sshd.sh FOLDER PORT JAVA_HOME
set -eu
folder=$1 port=$2 java_home=$3
cd "$folder"
ssh-keygen -q -t ed25519 -N '' -f host
ssh-keygen -q -t ed25519 -N '' -f user
echo "[127.0.0.1]:$port $(cat host.pub)" >known_hosts

cat >ssh_config <<END
Host stranger
  UserKnownHostsFile /dev/null
Host *
  HostName 127.0.0.1
  Port $port
  IdentityFile "$folder/user"
  IdentitiesOnly yes
  IdentityAgent none
  UserKnownHostsFile "$folder/known_hosts"
  GlobalKnownHostsFile /dev/null
END

# The forced command prints first, as login scripts do.
cat >sshd_config <<END
ListenAddress 127.0.0.1:$port
HostKey "$folder/host"
AuthorizedKeysFile "$folder/user.pub"
PidFile none
StrictModes no
UsePAM no
PasswordAuthentication no
KbdInteractiveAuthentication no
SetEnv "JAVA_HOME=$java_home" "XDG_CACHE_HOME=$folder/cache"
ForceCommand echo Welcome; eval "\$SSH_ORIGINAL_COMMAND"
END

# As root, sshd insists on this empty folder, which only its service would make.
[ "$(id -u)" != 0 ] || mkdir -p /run/sshd
exec /usr/sbin/sshd -D -E "$folder/log" -f "$folder/sshd_config"
