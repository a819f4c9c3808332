package dev.kiln.ui.builds;

import dev.kiln.build.AtomicFiles;
import dev.kiln.build.Binaries;
import dev.kiln.build.DeviceBuild;
import dev.kiln.build.DriverInput;
import dev.kiln.build.ProgramBuilder;
import dev.kiln.ui.Editors;
import dev.kiln.workspace.Buffers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;

/** Fetches a device's binary of a program, to save it or to read it. */
public final class BinaryCommands {
  private interface Use {
    void accept(byte[] binary) throws IOException;
  }

  private BinaryCommands() {}

  static void export(DeviceBuild build) {
    FileDialog dialog = new FileDialog(shell(), SWT.SAVE);
    dialog.setOverwrite(true);
    dialog.setFilterPath(build.program().sources().get(0).resolveSibling("").toString());
    dialog.setFileName(nameOf(build).replaceFirst("\\.[^.]*$", "") + ".bin");
    String chosen = dialog.open();
    if (chosen != null) {
      exportTo(build, Path.of(chosen));
    }
  }

  public static void exportTo(DeviceBuild build, Path file) {
    fetch(build, binary -> AtomicFiles.write(file, out -> out.write(binary)));
  }

  static void show(DeviceBuild build) {
    fetch(
        build,
        binary -> {
          Optional<String> text = Binaries.asText(binary);
          Display.getDefault().asyncExec(() -> show(build, text));
        });
  }

  private static void show(DeviceBuild build, Optional<String> text) {
    String device = build.device().label();
    if (text.isPresent()) {
      Editors.openText(nameOf(build) + " on " + device, text.get());
    } else {
      MessageDialog.openInformation(
          shell(),
          "Show Binary",
          "The binary of " + device + " is not text. Export Binary saves it.");
    }
  }

  private static void fetch(DeviceBuild known, Use use) {
    Job.create(
            "Fetching the binary of " + nameOf(known),
            monitor -> {
              try {
                DriverInput input = DriverInput.read(known.program(), Buffers.shared().saved());
                DeviceBuild build =
                    ProgramBuilder.shared().build(input, known.device(), true, monitor::isCanceled);
                if (monitor.isCanceled()) {
                  return Status.CANCEL_STATUS;
                }
                if (build.binary().length == 0) {
                  return Status.error("The driver gave no binary. " + build.result().message());
                }
                use.accept(build.binary());
                return Status.OK_STATUS;
              } catch (IOException e) {
                return Status.error("The binary could not be saved.", e);
              }
            })
        .schedule();
  }

  private static String nameOf(DeviceBuild build) {
    return String.valueOf(build.program().sources().get(0).getFileName());
  }

  private static Shell shell() {
    return Editors.activePage().getWorkbenchWindow().getShell();
  }
}
