package dev.weft.examples.server;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiConsumer;

/** A Netty channel on a free port of loopback. What arrives waits for the game's thread. */
final class UdpSocket {
  /** Past this, packets are dropped, as a network would. */
  private static final int MOST_WAITING = 16_384;

  private record Arrival(InetSocketAddress from, ByteBuffer packet) {}

  private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>(MOST_WAITING);
  private final Channel channel;

  /** It closes with the group. */
  UdpSocket(EventLoopGroup group) {
    channel =
        new Bootstrap()
            .group(group)
            .channel(NioDatagramChannel.class)
            .option(ChannelOption.SO_RCVBUF, 1 << 20)
            .handler(
                new SimpleChannelInboundHandler<DatagramPacket>() {
                  @Override
                  protected void channelRead0(
                      ChannelHandlerContext context, DatagramPacket packet) {
                    arrivals.offer(
                        new Arrival(
                            packet.sender(),
                            ByteBuffer.wrap(ByteBufUtil.getBytes(packet.content()))));
                  }
                })
            .bind(InetAddress.getLoopbackAddress(), 0)
            .syncUninterruptibly()
            .channel();
  }

  InetSocketAddress address() {
    return (InetSocketAddress) channel.localAddress();
  }

  void drain(BiConsumer<InetSocketAddress, ByteBuffer> receiver) {
    for (int left = arrivals.size(); left > 0; left--) {
      Arrival next = arrivals.remove();
      receiver.accept(next.from(), next.packet());
    }
  }

  /** Copies a packet, which leaves at the next flush. */
  @SuppressWarnings("FutureReturnValueIgnored") // A packet that fails to leave is just lost.
  void send(InetSocketAddress to, ByteBuffer packet) {
    channel.write(
        new DatagramPacket(channel.alloc().buffer(packet.remaining()).writeBytes(packet), to));
  }

  void flush() {
    channel.flush();
  }
}
