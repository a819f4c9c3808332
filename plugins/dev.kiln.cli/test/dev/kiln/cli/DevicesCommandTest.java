package dev.kiln.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class DevicesCommandTest {
  private static KilnResult kiln(String... arguments) {
    return KilnResult.of(Path.of(""), arguments);
  }

  @Test
  void listsEachDeviceWithItsPlatform() {
    KilnResult result = kiln("devices");
    assertThat(result.status()).isZero();
    assertThat(result.out())
        .contains(
            "(Portable Computing Language; CPU)", "Oclgrind Simulator", "OpenCL C 1.0, 1.1, 1.2");
  }

  @Test
  void showsTheNamedDevicesPropertiesAsTextOrJson() {
    assertThat(kiln("devices", "--device", "oclgrind", "-v").out())
        .containsPattern("CL_DEVICE_GLOBAL_MEM_SIZE +128 MiB")
        .doesNotContain("Portable");
    JsonObject json =
        JsonParser.parseString(kiln("devices", "--device", "pocl", "--json").out())
            .getAsJsonObject();
    assertThat(json.getAsJsonArray("devices").get(0).getAsJsonObject().get("kind").getAsString())
        .isEqualTo("CPU");
  }

  @Test
  void anUnknownDeviceOrMalformedHostIsWrongUsage() {
    KilnResult unknown = kiln("devices", "--device", "abacus");
    assertThat(unknown.status()).isEqualTo(2);
    assertThat(unknown.err()).contains("No device matches 'abacus'", "available: ");
    KilnResult malformed = kiln("devices", "--host=-V");
    assertThat(malformed.status()).isEqualTo(2);
    assertThat(malformed.err()).contains("'-V' is not a host name");
  }
}
