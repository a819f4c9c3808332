package dev.kiln.ui.tests.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.Device;
import dev.kiln.device.Devices;
import dev.kiln.device.remote.SshCommand;
import dev.kiln.run.RunReport;
import dev.kiln.run.RunStatus;
import dev.kiln.ui.launch.LaunchCommands;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.ui.tuning.TuningView;
import dev.kiln.workspace.DeviceChoice;
import dev.kiln.workspace.launch.KernelLaunches;
import dev.kiln.workspace.launch.LaunchMode;
import dev.kiln.workspace.launch.LaunchSettings;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works on the devices of "box", which is an sshd of the test's own on loopback. */
final class RemoteDevicesTest extends LaunchCase {
  /** A loop that is endless if {@code TURNS} is negative. */
  private static final String KERNEL =
      """
      kernel void work(volatile global int *out, int turns)
      {
          for (int turn = 0; turn != turns; turn = (turn + 1) & 0xffff)
              out[get_global_id(0)] = get_global_id(0) + 1;
      }
      """;

  private static final String RUN =
      """
      [params]
      TURNS = 1
      [buffers]
      out = { count = 20000, generate = "i" }
      [[step]]
      kernel = "work"
      global = [20000]
      args = ["out", "TURNS"]
      [[expect]]
      of = "out"
      value = "i + 1"
      [tune]
      TURNS = [0, 1, 2]
      """;

  @TempDir static Path folder;
  private static Process sshd;

  @BeforeAll
  static void startSshd() throws Exception {
    String port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = String.valueOf(free.getLocalPort());
    }
    Path log = Files.createFile(folder.resolve("log"));
    try (InputStream in = RemoteDevicesTest.class.getResourceAsStream("loopback-sshd.sh")) {
      String script = new String(in.readAllBytes(), UTF_8);
      String java = System.getProperty("java.home");
      sshd = new ProcessBuilder("sh", "-c", script, "sh", folder.toString(), port, java).start();
    }
    Events.eventually(() -> assertThat(log).content().contains("listening"));
    // It stays set, so that no late search for devices can try the user's own configuration.
    System.setProperty(SshCommand.CONFIG_PROPERTY, folder.resolve("ssh_config").toString());
  }

  @AfterAll
  static void stopSshd() {
    Devices.shared().refresh();
    sshd.destroy();
  }

  @AfterEach
  void forgetHosts() {
    DeviceChoice.setHosts(List.of());
    page.hideView(page.findView(TuningView.ID));
  }

  @Test
  void aHostInThePreferencesAddsItsDevicesOrSaysWhyNot() throws Exception {
    PreferenceDialog dialog =
        PreferencesUtil.createPreferenceDialogOn(
            page.getWorkbenchWindow().getShell(), "dev.kiln.ui.preferences.devices", null, null);
    dialog.setBlockOnOpen(false);
    dialog.open();
    try {
      Control form = ((PreferencePage) dialog.getSelectedPage()).getControl();
      Table devices = Widgets.only(form, Table.class);
      Widgets.only(form, Text.class).setText(" box \n\nstranger\n");
      Widgets.click("Apply");

      Events.eventually(() -> assertThat(Widgets.rows(devices).toString()).contains(" on box"));
      assertThat(Widgets.under(form, Label.class))
          .map(Label::getText)
          .anyMatch(text -> text.contains("stranger: Host key verification failed"));
      assertThat(DeviceChoice.hosts()).containsExactly("box", "stranger");

      // The user accepts the host's key, and tries again.
      Path config = folder.resolve("ssh_config");
      Files.writeString(config, Files.readString(config).replace("Host stranger", "Host other"));
      Widgets.click("Apply");
      Events.eventually(
          () -> assertThat(Widgets.rows(devices).toString()).contains(" on stranger"));
    } finally {
      dialog.close();
    }
  }

  @Test
  void aRunIsComparedBetweenHereAndThere() throws Exception {
    Device remote = remote();
    Device local = DeviceChoice.list().defaultDevice().orElseThrow();
    IFile run = writeRun(KERNEL, RUN);

    after(() -> launch(run, LaunchMode.RUN, local, remote));

    assertThat(results().reports()).map(RunReport::device).containsExactly(local, remote);
    assertThat(results().passed()).isTrue();
    assertThat(results().devices().get(1).againstFirst()).singleElement().matches(c -> c.passed());
    select("out on " + remote.label());
  }

  @Test
  void aRunIsTunedThere() throws Exception {
    launch(writeRun(KERNEL, RUN), LaunchMode.TUNE, remote());

    Events.waitUntil("the view opens", () -> page.findView(TuningView.ID) != null);
    TuningView view = (TuningView) page.findView(TuningView.ID);
    Events.eventually(() -> assertThat(TuningTest.outcome(view)).contains(" on box"));
    assertThat(Widgets.only(view.control(), CLabel.class).getText()).contains("1 rejected");
    assertThat(Widgets.rows(Widgets.only(view.control(), Table.class))).hasSize(3);
  }

  @Test
  void aDroppedLinkIsExplainedAndLeavesNoWorker() throws Exception {
    Device remote = remote();
    IFile run = writeRun(KERNEL, RUN.replace("TURNS = 1", "TURNS = -1"));

    RunReport report =
        after(
            () -> {
              launch(run, LaunchMode.RUN, remote);
              dropTheLinkOnceAKernelRuns();
            });

    assertThat(report.status()).isEqualTo(RunStatus.UNAVAILABLE);
    assertThat(headline()).contains("The connection to box was lost");
    writeRun(KERNEL, RUN);
    assertThat(after(() -> press(view(), "Run Again")).passed()).as("on a new link").isTrue();
  }

  /** Kills this Eclipse's ssh clients, and sees every remote worker end. */
  private static void dropTheLinkOnceAKernelRuns() throws Exception {
    long before = remoteMilliseconds();
    Events.waitUntil("the kernel runs", () -> remoteMilliseconds() > before + 3000);
    List<ProcessHandle> workers = remoteWorkers().toList();
    ProcessHandle.current()
        .children()
        .filter(child -> child.info().command().orElse("").endsWith("/ssh"))
        .forEach(ProcessHandle::destroyForcibly);
    Events.eventually(() -> assertThat(workers).noneMatch(RemoteDevicesTest::isWorker));
  }

  private static long remoteMilliseconds() {
    return remoteWorkers()
        .flatMap(worker -> worker.info().totalCpuDuration().stream())
        .mapToLong(time -> time.toMillis())
        .sum();
  }

  private static Stream<ProcessHandle> remoteWorkers() {
    return sshd.descendants().filter(RemoteDevicesTest::isWorker);
  }

  private static boolean isWorker(ProcessHandle process) {
    return process.info().commandLine().orElse("").contains("WorkerMain");
  }

  private static Device remote() throws Exception {
    DeviceChoice.setHosts(List.of("box"));
    return Devices.shared().select("box", List.of()).get(0);
  }

  private static void launch(IFile run, LaunchMode mode, Device... devices) throws Exception {
    List<String> ids = Stream.of(devices).map(Device::id).toList();
    LaunchSettings settings = LaunchSettings.EMPTY.at(run.getFullPath()).withDevices(ids);
    LaunchCommands.launch(KernelLaunches.create("remote", settings), mode);
  }
}
