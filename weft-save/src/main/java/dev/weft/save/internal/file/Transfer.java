package dev.weft.save.internal.file;

import dev.weft.WeftException;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.state.Header;
import dev.weft.save.internal.state.Reading;
import dev.weft.save.internal.tree.TreeError;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Moves one format's files to and from paths and streams, and turns every failure into an error.
 */
public final class Transfer {
  /** Reads the rest of a file whose head is of a known format and version. */
  public interface Reader<T> {
    T read(Document document, Header header, Reading reading);
  }

  private interface Work<T> {
    T run() throws IOException;
  }

  private final Mapping mapping;
  private final long limit;

  public Transfer(Mapping mapping, long limit) {
    this.mapping = mapping;
    this.limit = limit;
  }

  public void write(Path path, boolean json, AtomicFile.Content content) {
    onFile(
        "Cannot save " + path,
        () -> {
          AtomicFile.write(path, out -> content.writeTo(new Limited(out, json)));
          return path;
        });
  }

  public void write(OutputStream out, boolean json, AtomicFile.Content content) {
    guarded(
        "Cannot save to the stream",
        () -> {
          content.writeTo(new Limited(out, json));
          out.flush();
          return out;
        });
  }

  public <T> T read(Path path, Reader<T> reader) {
    return onFile(
        "Cannot load " + path,
        () -> {
          try (java.nio.channels.SeekableByteChannel file = Files.newByteChannel(path)) {
            return read(
                Channels.newInputStream(file),
                Files.isRegularFile(path) ? file.size() : -1,
                reader);
          } catch (NoSuchFileException e) {
            throw new TreeError(
                "save-not-found",
                "There is no such file.",
                "Check the path, or test first with Files.exists.",
                e);
          }
        });
  }

  public <T> T read(InputStream in, Reader<T> reader) {
    return guarded("Cannot load from the stream", () -> read(in, -1, reader));
  }

  private <T> T read(InputStream in, long size, Reader<T> reader) throws IOException {
    try {
      Document document = Document.open(in, size, limit);
      Header header = Header.read(document.head());
      return reader.read(
          document,
          header,
          new Reading(mapping, mapping.upgrade(header.version(), document.statedTypes())));
    } catch (OutOfMemoryError e) {
      // All that was read lies beside the world, and is garbage by now.
      throw TreeError.outOfMemory(e);
    }
  }

  /** A pending interrupt would close the file's channel, so it waits until the work is done. */
  private static <T> T onFile(String attempt, Work<T> work) {
    boolean interrupted = Thread.interrupted();
    try {
      return guarded(attempt, work);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static <T> T guarded(String attempt, Work<T> work) {
    try {
      return work.run();
    } catch (TreeError error) {
      throw error.toError(attempt);
    } catch (UncheckedIOException e) {
      throw failed(attempt, Objects.requireNonNull(e.getCause()));
    } catch (IOException e) {
      throw failed(attempt, e);
    }
  }

  public static WeftException failed(String attempt, IOException cause) {
    return new WeftException(
        "save-io",
        attempt + ": " + cause,
        "Check the path, its permissions and the free space. The world and any earlier file are as they were.",
        cause);
  }

  /** Refuses to write a file that the same format would refuse to read. */
  private final class Limited extends OutputStream {
    private final OutputStream out;
    private final long most;
    private long written;

    Limited(OutputStream out, boolean json) {
      this.out = out;
      most = json ? Math.min(limit, JsonFile.MAX_BYTES) : limit;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
      written += count;
      if (written > most) {
        throw TreeError.tooLarge(most);
      }
      out.write(bytes, from, count);
    }
  }
}
