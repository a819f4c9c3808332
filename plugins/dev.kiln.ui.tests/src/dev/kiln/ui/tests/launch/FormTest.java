package dev.kiln.ui.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunReport;
import dev.kiln.run.data.DataArray;
import dev.kiln.ui.launch.LaunchCommands;
import dev.kiln.ui.launch.form.Fields;
import dev.kiln.ui.launch.form.Spelling;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.workspace.launch.KernelLaunches;
import dev.kiln.workspace.launch.LaunchSettings;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import javax.imageio.ImageIO;
import org.eclipse.core.resources.IFile;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;

final class FormTest extends LaunchCase {
  private interface Script {
    void work(Shell form) throws Exception;
  }

  @Test
  void theLaunchCoversAChosenPicture() throws Exception {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(200, 3, BufferedImage.TYPE_INT_RGB), "png", png);
    project.getFile("photo.png").create(png.toByteArray(), true, false, null);
    run(
        write(
            "copy.cl",
            """
            kernel void copy(read_only image2d_t in, write_only image2d_t out)
            {
                int2 at = (int2)(get_global_id(0), get_global_id(1));
                write_imagef(out, at, read_imagef(in, at));
            }
            """));
    RunReport ofPicture =
        runFromForm(
            form -> {
              open(form, "Arguments");
              choose(form, "in data", "File");
              type(form, "in", "photo.png");
            });
    assertThat(array(ofPicture, "out").count()).isEqualTo(200 * 3);
    RunReport withoutPicture =
        runFromForm(
            form -> {
              open(form, "Arguments");
              choose(form, "in data", "Fill");
            });
    assertThat(array(withoutPicture, "out").count()).isEqualTo(128 * 128);
  }

  @Test
  void theLaunchCoversAFileThatIsBrowsedFor() throws Exception {
    IFile data = write("data/levels.csv", "4\n5\n6\n");
    run(write("add.cl", ADD));
    RunReport report =
        runFromForm(
            form -> {
              open(form, "Arguments");
              choose(form, "a data", "File");
              inFileDialog(
                  "Data for a", data.getLocation().toPath(), () -> Widgets.click("Browse…"));
              assertThat(field(form, "a", Text.class).getText()).isEqualTo("data/levels.csv");
            });
    assertThat(numbers(array(report, "out"))).containsExactly(5, 6, 7);
  }

  @Test
  void aGridOfWorkItemsCoversABuffersFile() throws Exception {
    write("grid.csv", "1,2,3\n4,5,6\n");
    run(
        write(
            "turn.cl",
            """
        kernel void turn(global const int *in, global int *out, int width, int height)
        {
            int x = get_global_id(0), y = get_global_id(1);
            out[x * height + y] = in[y * width + x];
        }
        """));
    RunReport report =
        runFromForm(
            form -> {
              open(form, "Arguments");
              choose(form, "in data", "File");
              type(form, "in", "grid.csv");
            });
    assertThat(numbers(array(report, "out"))).containsExactly(1, 4, 2, 5, 3, 6);
  }

  @Test
  void rowsAndArraysOfImagesReachTheKernel() throws Exception {
    write("rows.csv", "1,2,3\n4,5,6\n");
    write("frames.csv", "1.5,2\n3,4\n5,6\n7,8\n");
    run(
        write(
            "images.cl",
            """
        kernel void pick(global float *out, read_only image1d_t row, read_only image1d_array_t rows,
                         read_only image2d_array_t frames)
        {
            out[0] = read_imagef(row, 1).x;
            out[1] = read_imagef(rows, (int2)(2, 1)).x;
            out[2] = read_imagef(frames, (int4)(1, 0, 1, 0)).x;
            out[3] = get_image_array_size(frames);
        }
        """));
    RunReport report =
        runFromForm(
            form -> {
              open(form, "Arguments");
              type(form, "out count", "4");
              type(form, "row size", "2");
              type(form, "row", "10 + i");
              for (String image : List.of("rows", "frames")) {
                choose(form, image + " data", "File");
                type(form, image, image + ".csv");
                choose(form, image + " order", "R");
                choose(form, image + " channel type", "FLOAT");
              }
              type(form, "frames layers", "2");
            });
    assertThat(numbers(array(report, "out"))).containsExactly(11, 6, 6, 2);
  }

  @Test
  void eachStepIsEditedAndNoneIsLost() throws Exception {
    run(write("add.cl", ADD));
    write("add.cl", ADD + ADD.replace("add", "subtract").replace("+ gain", "- gain"));
    RunReport report =
        runFromForm(
            form -> {
              open(form, "Run Text");
              Text text = field(form, "Run text", Text.class);
              String whole =
                  text.getText()
                      + "[[step]]\nkernel = 'add'\nglobal = 'N'\nargs = ['out', 'out', 1]\n";
              text.setText(whole + "[");
              open(form, "Arguments");
              assertThat(Fields.find(form, "gain"))
                  .as("a field of text that is not TOML")
                  .isEmpty();
              open(form, "Run Text");
              field(form, "Run text", Text.class).setText(whole);
              Events.eventually(
                  () -> assertThat(dialog(form).getActiveTab().getErrorMessage()).isNull());
              open(form, "Kernel");
              choose(form, "Step", "2. add");
              choose(form, "Kernel", "subtract");
              open(form, "Arguments");
              type(form, "gain", "oops");
              Events.eventually(
                  () ->
                      assertThat(dialog(form).getActiveTab().getErrorMessage())
                          .startsWith("step 2, gain: "));
              type(form, "gain", "30");
              choose(form, "Step", "1. add");
              type(form, "gain", "500");
            });
    assertThat(array(report, "out").get(2, 0)).isEqualTo(472);
  }

  @Test
  void everyKindOfArgumentReachesTheKernel() throws Exception {
    write("levels.csv", "4\n5\n6\n");
    run(
        write(
            "all.cl",
            """
            typedef struct { char tag; float3 pos; } Place;
            kernel void each(global float *out, long big, int2 pair, Place place, constant float *table,
                            global const float *levels, global const half *halves, global const Place *places,
                            global int *absent, local int *scratch, read_only image2d_t picture, sampler_t sampler)
            {
                scratch[0] = 9;
                out[0] = big % 1000;
                out[1] = pair.y;
                out[2] = place.pos.z + place.tag;
                out[3] = table[1];
                out[4] = levels[2];
                out[5] = vload_half(3, halves);
                out[6] = places[2].pos.y;
                out[7] = absent == 0;
                out[8] = scratch[0];
                out[9] = read_imagef(picture, sampler, (float2)(1.0f, 0.5f)).x;
            }
            """));
    RunReport report =
        runFromForm(
            form -> {
              type(form, "Global x", "1");
              type(form, "Local x", "");
              open(form, "Arguments");
              type(form, "out count", "10");
              type(form, "big", "9007199254740993");
              type(form, "pair", "1, 2 + 3");
              type(form, "place.tag", "10");
              type(form, "place.pos", "1, 2, 3");
              choose(form, "table data", "Values");
              type(form, "table", "0.5, 1.5");
              choose(form, "levels data", "File");
              type(form, "levels", "levels.csv");
              type(form, "halves", "i / 4.0f");
              type(form, "halves count", "4");
              choose(form, "places data", "By field");
              type(form, "places.pos", "0, 3 * i, 0");
              choose(form, "absent data", "Null");
              type(form, "scratch", "4");
              choose(form, "picture data", "Values");
              choose(form, "picture order", "R");
              type(form, "picture size", "2, 1");
              type(form, "picture", "2, 4");
              choose(form, "sampler filter", "Linear");
            });
    assertThat(numbers(array(report, "out"))).containsExactly(993, 5, 13, 1.5, 6, 0.75, 6, 1, 9, 3);
  }

  @Test
  void sizesAndDeviceAreEdited() throws Exception {
    run(
        write(
            "sizes.cl",
            """
            kernel void sizes(global int *out)
            {
                if (get_global_id(0) == 0 && get_global_id(1) == 5)
                    vstore4((int4)(get_work_dim(), get_global_size(1), get_local_size(1), GIVEN), 0, out);
            }
            """));
    RunReport report =
        runFromForm(
            form -> {
              type(form, "Build options", "-DGIVEN=8");
              choose(form, "Dimensions", "3");
              type(form, "Param WIDTH", "2");
              type(form, "Global y", "6");
              type(form, "Local y", "3");
              type(form, "Offset y", "5");
              open(form, "Arguments");
              type(form, "out count", "4");
              open(form, "Devices");
              Table devices = field(form, "Devices", Table.class);
              Events.waitUntil("the devices are listed", () -> devices.getItemCount() > 1);
              Event tick = new Event();
              tick.detail = SWT.CHECK;
              tick.item =
                  devices.getItem(
                      Widgets.rows(devices).stream()
                          .map(row -> row.get(0).contains("Oclgrind"))
                          .toList()
                          .indexOf(true));
              ((TableItem) tick.item).setChecked(true);
              devices.notifyListeners(SWT.Selection, tick);
            });
    assertThat(report.device().isOclgrind()).isTrue();
    assertThat(numbers(array(report, "out"))).containsExactly(3, 6, 3, 8);
  }

  @Test
  void valuesStayWhenTheSignatureChanges() throws Exception {
    run(write("add.cl", ADD));
    runFromForm(
        form -> {
          open(form, "Arguments");
          type(form, "gain", "0.25");
        });
    write("add.cl", ADD.replace("(global const", "(int mode, global const"));
    String stored = LaunchSettings.read(onlyConfiguration()).run();
    inForm(
        form -> {
          open(form, "Arguments");
          assertThat(field(form, "mode", Text.class).getText()).isNotEmpty();
          assertThat(field(form, "gain", Text.class).getText()).isEqualTo("0.25");
          Widgets.click("Close");
        });
    assertThat(LaunchSettings.read(onlyConfiguration()).run()).isEqualTo(stored);
  }

  @Test
  void valueThatDoesNotFitIsRefusedBeforeLaunch() throws Exception {
    run(write("add.cl", ADD.replace("float gain", "uchar gain")));
    runFromForm(
        form -> {
          open(form, "Arguments");
          type(form, "gain", "300");
          Events.eventually(
              () ->
                  assertThat(dialog(form).getActiveTab().getErrorMessage())
                      .contains("gain: 300", "255"));
          assertThat(form.getDefaultButton().isEnabled()).isFalse();
          type(form, "gain", "3");
        });
  }

  @Test
  void newConfigurationTakesItsRunFromTheFileTyped() throws Exception {
    write("add.cl", ADD);
    KernelLaunches.create("blank", LaunchSettings.EMPTY);
    RunReport report =
        runFromForm(
            form -> {
              type(form, "File", "my kernels/add.cl");
              open(form, "Kernel");
              type(form, "Param N", "8");
              open(form, "Run Text");
              Text text = field(form, "Run text", Text.class);
              text.setText(
                  text.getText() + "# kept\n[[expect]]\nof = \"out\"\nvalue = \"i + 4\"\n");
              open(form, "Arguments");
              type(form, "gain", "4");
            });
    assertThat(report.passed()).as(report.message()).isTrue();
    assertThat(report.expectations().get(0).actual().count()).isEqualTo(8);
    assertThat(LaunchSettings.read(onlyConfiguration()).run()).contains("# kept");
  }

  @Test
  void savedRunFileGivesTheSameResult() throws Exception {
    double[] held = numbers(array(run(write("src/add.cl", ADD)), "out"));
    inForm(
        form -> {
          field(form, "Save As Run File…", Control.class);
          Widgets.inDialog(
              () -> Widgets.click("Save As Run File…"),
              () -> {
                Widgets.under(topmostDialog(), Text.class).get(0).setText(project.getName());
                Widgets.click("OK");
              });
          Widgets.click("Close");
        });
    IFile saved = project.getFile("add.run.toml");
    Events.waitUntil("it is saved", saved::exists);
    assertThat(saved.readString()).contains("sources = [\"src/add.cl\"]");
    assertThat(numbers(array(run(saved), "out"))).isEqualTo(held);
  }

  @Test
  void fieldsSpellEveryValueSoThatItReadsBack() {
    for (String toml :
        List.of(
            "1",
            "-0.5",
            "nan",
            "\"1\"",
            "\"min(i, 3)\"",
            "\"a, b\"",
            "[1]",
            "[]",
            "[[1, 2], [\"i\", 4]]",
            "{ x = [1, 2] }",
            "\"0xffffffffffffffffUL\"",
            "\"(float2)(1, 2)\"",
            "\"\"",
            "[\"x[0]\", \"')'\"]")) {
      Value value = Value.parse(toml).orElseThrow();
      assertThat(Spelling.parse(Spelling.of(value))).as(toml).isEqualTo(value);
    }
  }

  private RunReport runFromForm(Script edits) throws Exception {
    return after(
        () ->
            inForm(
                form -> {
                  edits.work(form);
                  Events.eventually(
                      () -> assertThat(dialog(form).getActiveTab().getErrorMessage()).isNull());
                  Widgets.click("Run");
                }));
  }

  private static void inForm(Script script) throws Exception {
    ILaunchConfiguration configuration = onlyConfiguration();
    Widgets.inDialog(
        () -> LaunchCommands.configure(configuration),
        () -> {
          Shell form = topmostDialog();
          Events.waitUntil("the tabs are made", () -> dialog(form).getTabs() != null);
          open(form, "Kernel");
          script.work(form);
        });
  }

  private static Shell topmostDialog() {
    List<Shell> shells =
        Widgets.inPopups(Shell.class).stream()
            .filter(shell -> shell.getData() instanceof Dialog)
            .toList();
    return shells.get(shells.size() - 1);
  }

  private static ILaunchConfigurationDialog dialog(Shell form) {
    return (ILaunchConfigurationDialog) form.getData();
  }

  private static void open(Shell form, String tab) {
    dialog(form)
        .setActiveTab(
            Arrays.stream(dialog(form).getTabs())
                .filter(each -> each.getName().equals(tab))
                .findFirst()
                .orElseThrow());
    Events.drain();
  }

  private static <T> T field(Shell form, String name, Class<T> type) throws Exception {
    Control tab = dialog(form).getActiveTab().getControl();
    Events.waitUntil("there is a field " + name, () -> Fields.find(tab, name).isPresent());
    return type.cast(Fields.find(tab, name).orElseThrow());
  }

  private static void type(Shell form, String name, String text) throws Exception {
    field(form, name, Text.class).setText(text);
  }

  private static void choose(Shell form, String name, String item) throws Exception {
    Widgets.choose(field(form, name, Combo.class), item);
  }

  private static double[] numbers(DataArray array) {
    return LongStream.range(0, array.count()).mapToDouble(index -> array.get(index, 0)).toArray();
  }
}
