package dev.weft.benchmarks.raw;

import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.weft.benchmarks.workload.Scratch;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** Writes arrays to a file and reads them back, with a checksum. It waits for the disk if asked. */
final class RawFile {
  private static final int CHUNK = 1 << 16;

  private final Path file = Scratch.file(".bin");
  private final ByteBuffer buffer =
      ByteBuffer.allocateDirect(CHUNK * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);

  void write(float[][] columns, boolean synced) {
    CRC32C checksum = new CRC32C();
    try (FileChannel out = FileChannel.open(file, WRITE, TRUNCATE_EXISTING)) {
      for (float[] column : columns) {
        for (int from = 0; from < column.length; from += CHUNK) {
          int count = Math.min(CHUNK, column.length - from);
          buffer.clear().limit(count * Float.BYTES).asFloatBuffer().put(column, from, count);
          checksum.update(buffer);
          drain(out);
        }
      }
      buffer.clear().putLong(checksum.getValue());
      drain(out);
      if (synced) {
        out.force(true);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void read(float[][] columns) {
    CRC32C checksum = new CRC32C();
    try (FileChannel in = FileChannel.open(file)) {
      for (float[] column : columns) {
        for (int from = 0; from < column.length; from += CHUNK) {
          int count = Math.min(CHUNK, column.length - from);
          next(in, count * Float.BYTES).asFloatBuffer().get(column, from, count);
          checksum.update(buffer);
        }
      }
      if (next(in, Long.BYTES).getLong() != checksum.getValue()) {
        throw new IOException("wrong checksum in " + file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void drain(FileChannel out) throws IOException {
    buffer.flip();
    while (buffer.hasRemaining()) {
      out.write(buffer);
    }
  }

  private ByteBuffer next(FileChannel in, int bytes) throws IOException {
    buffer.clear().limit(bytes);
    while (buffer.hasRemaining()) {
      if (in.read(buffer) < 0) {
        throw new EOFException(file.toString());
      }
    }
    return buffer.flip();
  }
}
