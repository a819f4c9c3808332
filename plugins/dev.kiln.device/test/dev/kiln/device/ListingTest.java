package dev.kiln.device;

import static dev.kiln.device.Plans.environmentWith;
import static dev.kiln.device.Plans.execute;
import static dev.kiln.device.Plans.named;
import static dev.kiln.device.Plans.pocl;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListingTest {
  @TempDir Path vendors;

  @Test
  void describesTheInstalledDevices() throws Exception {
    Device device = pocl();
    assertThat(device.kind()).isEqualTo(Device.Kind.CPU);
    assertThat(device.languageVersions()).contains(110, 120).isSorted();
    assertThat(device.extensions()).contains("cl_khr_fp64");
    assertThat(device.limits().maxWorkItemSizes()).hasSize(3);
    assertThat(device.properties())
        .containsEntry("CL_DEVICE_IMAGE_SUPPORT", "yes")
        .containsEntry("CL_DEVICE_NAME", device.name());
    assertThat(Devices.shared().list().byId(device.id())).contains(device);
    assertThat(named("oclgrind").properties())
        .containsEntry("CL_DEVICE_GLOBAL_MEM_SIZE", "128 MiB");
  }

  @Test
  void oclgrindIsUsedOnlyByName() throws Exception {
    DeviceList list = Devices.shared().list();
    for (String name : List.of("all", "o", "CPU", "pocl")) {
      assertThat(list.matching(name)).contains(pocl()).noneMatch(Device::isOclgrind);
    }
    assertThat(list.select(List.of())).hasSize(1).noneMatch(Device::isOclgrind);
    assertThat(list.select(List.of("GRIND", "simulator")))
        .containsExactly(list.oclgrind().orElseThrow());
    assertThatThrownBy(() -> list.select(List.of("abacus")))
        .hasMessageContainingAll("'abacus'", pocl().name());
  }

  @Test
  void withNoDriverItSaysHowToGetOne() {
    try (Devices devices = new Devices(environmentWith("OCL_ICD_VENDORS", vendors))) {
      assertThatThrownBy(() -> devices.select(Device.LOCAL, List.of()))
          .hasMessageContaining("apt install pocl-opencl-icd");
    }
  }

  @Test
  void withNoLoaderItSaysSo() throws Exception {
    for (String name : List.of("libOpenCL.so", "libOpenCL.so.1")) {
      Files.writeString(vendors.resolve(name), "not a library");
    }
    try (Devices devices = new Devices(environmentWith("LD_LIBRARY_PATH", vendors))) {
      assertThat(devices.list().problems())
          .extracting(DeviceList.Problem::cause)
          .containsExactly(DeviceList.Cause.NO_LOADER);
    }
  }

  @Test
  void brokenDriversDoNotHideAGoodOne() throws Exception {
    Path source =
        Files.writeString(
            vendors.resolve("crash.c"),
            "__attribute__((constructor)) static void load(void) { *(volatile int *)8 = 0; }");
    execute("gcc", "-shared", "-fPIC", "-o", vendors.resolve("libcrash.so"), source);
    Files.writeString(vendors.resolve("a.icd"), vendors.resolve("libcrash.so") + "\n");
    Files.writeString(vendors.resolve("b.icd"), "libuninstalled.so\n");
    Files.writeString(vendors.resolve("c.icd"), pocl().address().library() + "\r\n");
    try (Devices devices = new Devices(environmentWith("OCL_ICD_VENDORS", vendors))) {
      DeviceList list = devices.list();
      assertThat(list.matching("all")).extracting(Device::id).containsExactly(pocl().id());
      assertThat(list.problems()).hasSize(2);
      assertThat(list.problems().get(0).message()).contains("libcrash.so crashed", "SIGSEGV");
      assertThat(list.problems().get(1).message()).contains("libuninstalled.so cannot be loaded");
    }
  }

  @Test
  void aDriverThatIsNamedTwiceIsListedOnce() throws Exception {
    String library = pocl().address().library();
    String path =
        "/usr/lib/"
            + System.getProperty("os.arch").replace("amd64", "x86_64")
            + "-linux-gnu/./"
            + Path.of(library).getFileName();
    Files.writeString(vendors.resolve("a.icd"), library);
    Files.writeString(vendors.resolve("b.icd"), path);
    try (Devices devices = new Devices(environmentWith("OCL_ICD_VENDORS", vendors))) {
      assertThat(devices.list().problems()).isEmpty();
      assertThat(devices.list().matching("all")).hasSize(1);
    }
  }

  @Test
  void everyStandardErrorCodeHasAName() {
    assertThat(
            IntStream.rangeClosed(-72, 0)
                .filter(code -> code <= -30 || code >= -19)
                .mapToObj(ErrorCodes::name))
        .allMatch(name -> name.startsWith("CL_"))
        .doesNotHaveDuplicates();
    assertThat(ErrorCodes.describe(-12345)).contains("-12345");
  }
}
