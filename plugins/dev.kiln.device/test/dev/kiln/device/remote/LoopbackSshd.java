package dev.kiln.device.remote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.Plans;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;

/** An sshd of the test's own. */
final class LoopbackSshd implements AutoCloseable {
  /** It lies with the workbench tests, which can reach only what is in their bundle. */
  private static final String SCRIPT =
      "../dev.kiln.ui.tests/src/dev/kiln/ui/tests/launch/loopback-sshd.sh";

  final Process process;
  final Path clientConfig;
  final int port;

  LoopbackSshd(Path folder) throws Exception {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      port = free.getLocalPort();
    }
    clientConfig = folder.resolve("ssh_config");
    Path log = Files.createFile(folder.resolve("log"));
    process =
        new ProcessBuilder(
                "sh", SCRIPT, folder.toString(), "" + port, System.getProperty("java.home"))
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
