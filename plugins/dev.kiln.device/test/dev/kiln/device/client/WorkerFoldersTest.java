package dev.kiln.device.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.Plans;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;

class WorkerFoldersTest {
  @Test
  void onlyTheFoldersOfDeadWorkersAreSwept() throws Exception {
    Plans.pocl();
    Path live = Plans.folderOf(Plans.workersUnder(ProcessHandle.current()).get(0));
    Path abandoned = WorkerFolders.create();
    Path starting = WorkerFolders.create();
    Files.setLastModifiedTime(live.resolve(WorkerFolders.LOCK), FileTime.fromMillis(0));
    Files.setLastModifiedTime(
        Files.createFile(abandoned.resolve(WorkerFolders.LOCK)), FileTime.fromMillis(0));
    WorkerFolders.sweepBeside(starting);
    assertThat(abandoned).doesNotExist();
    assertThat(live).exists();
    assertThat(Files.deleteIfExists(starting)).isTrue();
  }
}
