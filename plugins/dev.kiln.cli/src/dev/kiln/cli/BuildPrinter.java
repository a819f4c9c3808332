package dev.kiln.cli;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.kiln.build.DeviceBuild;
import dev.kiln.build.KernelReport;
import dev.kiln.build.log.RegisterUse;
import dev.kiln.device.BuildResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes what builds told, apart from their diagnostics. */
record BuildPrinter(Terminal terminal) {
  void printReport(List<DeviceBuild> builds) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(KernelReport.COLUMNS.stream().map(KernelReport.Column::title).toList());
    for (DeviceBuild build : builds) {
      for (KernelReport kernel : build.report()) {
        rows.add(KernelReport.COLUMNS.stream().map(column -> column.cell().apply(kernel)).toList());
      }
    }
    if (rows.size() > 1) {
      TextTable.print(rows, terminal.out());
    }
  }

  /** On standard error, so that standard output holds diagnostics alone. */
  void printSummary(List<DeviceBuild> builds) {
    for (String device : builds.stream().map(build -> build.device().label()).distinct().toList()) {
      List<DeviceBuild> own =
          builds.stream().filter(build -> build.device().label().equals(device)).toList();
      long built = own.stream().filter(DeviceBuild::succeeded).count();
      long unchanged = own.stream().filter(DeviceBuild::cached).count();
      terminal
          .err()
          .println(
              device
                  + ": built "
                  + built
                  + " of "
                  + own.size()
                  + (own.size() == 1 ? " program" : " programs")
                  + (unchanged == 0 ? "" : " (" + unchanged + " unchanged)"));
    }
  }

  JsonArray toJson(List<DeviceBuild> builds) {
    JsonArray array = new JsonArray();
    builds.forEach(build -> array.add(toJson(build)));
    return array;
  }

  private JsonObject toJson(DeviceBuild build) {
    Gson gson = new Gson();
    JsonObject json = new JsonObject();
    json.add(
        "sources",
        gson.toJsonTree(
            build.program().sources().stream()
                .map(terminal::display)
                .collect(Collectors.toList())));
    json.addProperty("device", build.device().label());
    json.addProperty("succeeded", build.succeeded());
    json.addProperty("cached", build.cached());
    json.addProperty("log", build.log());
    if (build.result() instanceof BuildResult.Finished finished) {
      json.addProperty("compileSeconds", finished.compileTime().toNanos() / 1e9);
      json.addProperty("compilerMemoryBytes", finished.peakMemoryBytes());
    }
    JsonArray kernels = new JsonArray();
    for (KernelReport row : build.report()) {
      JsonObject kernel = gson.toJsonTree(row.kernel()).getAsJsonObject();
      RegisterUse registers = row.registers();
      if (registers != null) {
        kernel.addProperty("registers", registers.registers());
        kernel.addProperty("spills", registers.spills());
      }
      kernels.add(kernel);
    }
    json.add("kernels", kernels);
    return json;
  }
}
