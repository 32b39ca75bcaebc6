package dev.weft.save.internal.file;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** Replaces a file so that it is, at every moment, wholly the old one or wholly the new. */
public final class AtomicFile {
  private static final String SUFFIX = ".weft-tmp";

  /** What a killed process left is removed once no running save can be its owner. */
  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

  private static final int MOST_LINKS = 40;
  private static final int RETRIES = 5;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(10);
  private static final Set<PosixFilePermission> WRITING =
      Set.of(
          PosixFilePermission.OWNER_WRITE,
          PosixFilePermission.GROUP_WRITE,
          PosixFilePermission.OTHERS_WRITE);

  interface Rename {
    void run() throws IOException;
  }

  /** Writes a file's content. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  public static void write(Path path, Content content) throws IOException {
    Path target = followLinks(path);
    Path folder = target.getParent();
    if (folder == null || (Files.exists(target) && !Files.isRegularFile(target))) {
      throw new IOException(target + " is not a regular file");
    }
    if (Files.exists(target) && isReadOnly(target)) {
      // A rename asks only for the folder's permission.
      throw new AccessDeniedException(target.toString(), null, "it is read-only");
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path temporary = folder.resolve("." + unique + SUFFIX);
    removeAbandoned(folder);
    try {
      try (FileChannel file =
          FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        copyPermissions(target, temporary);
        content.writeTo(Channels.newOutputStream(file));
        file.force(true);
      }
      retrying(() -> Files.move(temporary, target, ATOMIC_MOVE, REPLACE_EXISTING));
    } catch (IOException | RuntimeException | Error failure) {
      try {
        Files.deleteIfExists(temporary);
      } catch (IOException another) {
        failure.addSuppressed(another);
      }
      throw failure;
    }
    syncFolder(folder);
  }

  /** The file that a path leads to, which need not exist yet. */
  private static Path followLinks(Path path) throws IOException {
    Path target = path.toAbsolutePath();
    for (int followed = 0; Files.isSymbolicLink(target); followed++) {
      if (followed == MOST_LINKS) {
        throw new FileSystemLoopException(path.toString());
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return Files.exists(target) ? target.toRealPath() : target;
  }

  // The system lets an administrator write anything, so the permissions are asked too.
  private static boolean isReadOnly(Path file) throws IOException {
    PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    return !Files.isWritable(file)
        || (posix != null && Collections.disjoint(posix.readAttributes().permissions(), WRITING));
  }

  /** Windows refuses to replace a file while another program, such as a scanner, has it open. */
  static void retrying(Rename rename) throws IOException {
    for (int retry = 0; retry < RETRIES; retry++) {
      try {
        rename.run();
        return;
      } catch (FileSystemException perhapsInUse) {
        LockSupport.parkNanos(FIRST_PAUSE.toNanos() << retry);
      }
    }
    rename.run();
  }

  private static void copyPermissions(Path from, Path to) {
    try {
      Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
    } catch (IOException | UnsupportedOperationException ignored) {
      // There is no earlier file, or the file system has no permissions to keep.
    }
  }

  private static void syncFolder(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException ignored) {
      // Windows cannot open a folder. The file is whole either way.
    }
  }

  private static void removeAbandoned(Path folder) {
    Instant cutoff = Instant.now().minus(ABANDONED_AFTER);
    try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(folder, ".*" + SUFFIX)) {
      for (Path leftover : leftovers) {
        if (Files.getLastModifiedTime(leftover).toInstant().isBefore(cutoff)) {
          Files.deleteIfExists(leftover);
        }
      }
    } catch (IOException | java.nio.file.DirectoryIteratorException ignored) {
      // Tidying must not stop a save.
    }
  }
}
