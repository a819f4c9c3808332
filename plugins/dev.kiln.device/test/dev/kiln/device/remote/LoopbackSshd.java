package dev.kiln.device.remote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.Plans;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An sshd of the test's own, for the current user, whom it needs no privileges to log in. */
final class LoopbackSshd implements AutoCloseable {
  final Process process;
  final Path clientConfig;
  final int port;

  LoopbackSshd(Path folder) throws Exception {
    for (String key : List.of("host", "user")) {
      Plans.execute("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder.resolve(key));
    }
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = free.getLocalPort();
    }
    if (System.getProperty("user.name").equals("root")) {
      // As root, sshd insists on this empty folder, which only its service would make.
      Files.createDirectories(Path.of("/run/sshd"));
    }
    // The forced command prints first, as login scripts do.
    Path serverConfig =
        Files.writeString(
            folder.resolve("sshd_config"),
            """
        ListenAddress 127.0.0.1:%1$d
        HostKey "%2$s/host"
        AuthorizedKeysFile "%2$s/user.pub"
        PidFile none
        StrictModes no
        UsePAM no
        PasswordAuthentication no
        KbdInteractiveAuthentication no
        SetEnv "JAVA_HOME=%3$s" "XDG_CACHE_HOME=%2$s/cache"
        ForceCommand echo Welcome; eval "$SSH_ORIGINAL_COMMAND"
        """
                .formatted(port, folder, System.getProperty("java.home")));
    Files.writeString(
        folder.resolve("known_hosts"),
        "[127.0.0.1]:" + port + " " + Files.readString(folder.resolve("host.pub")));
    clientConfig =
        Files.writeString(
            folder.resolve("ssh_config"),
            """
        Host stranger
          UserKnownHostsFile /dev/null
        Host *
          HostName 127.0.0.1
          Port %1$d
          IdentityFile "%2$s/user"
          IdentitiesOnly yes
          IdentityAgent none
          UserKnownHostsFile "%2$s/known_hosts"
          GlobalKnownHostsFile /dev/null
        """
                .formatted(port, folder));
    Path log = folder.resolve("log");
    process =
        new ProcessBuilder("/usr/sbin/sshd", "-D", "-e", "-f", serverConfig.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    Plans.eventually(
        "sshd has started",
        () -> !process.isAlive() || Files.readString(log).contains("listening"));
    assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
  }

  @Override
  public void close() {
    process.destroy();
  }
}
