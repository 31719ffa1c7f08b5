package io.github.broadside.examples.serve;

import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.control.Option;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Where a server listens, and the names by which it may be reached.
 *
 * @param host the name or address to listen on
 * @param port the port, or 0 for any that is free
 * @param outside the address of a proxy in front of it, if there is one
 */
public record Address(String host, int port, Option<URI> outside) {
    private static final int HIGHEST_PORT = 65_535;
    private static final Pattern NUMERIC = Pattern.compile("[0-9]{1,3}(\\.[0-9]{1,3}){3}|\\[[0-9a-f:.]+]");

    /** Refuses a port or an outside address that cannot be. */
    public Address {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new BadInputException("A port is from 0 to " + HIGHEST_PORT + ", not " + port);
        }
        if (outside.exists(
                url -> url.getHost() == null || !String.valueOf(url.getScheme()).matches("https?"))) {
            throw new BadInputException("--url is an address such as https://club.example, not "
                    + Names.show(outside.get().toString()));
        }
    }

    /** The start of its links, once it is listening on a port. */
    String root(int listening) {
        String name = host.matches("0\\.0\\.0\\.0|::") ? onTheNetwork() : host.replaceFirst("^([^\\[]*:.*)$", "[$1]");
        return outside.map(url -> url.toString().replaceFirst("/*$", "/"))
                .getOrElse("http://" + name + ":" + listening + "/");
    }

    /** The host hands on links that are made from his own, so they must work from other machines. */
    private static String onTheNetwork() {
        try {
            return NetworkInterface.networkInterfaces()
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && address.isSiteLocalAddress())
                    .map(InetAddress::getHostAddress)
                    .findFirst()
                    .orElse("localhost");
        } catch (SocketException e) {
            throw new UncheckedIOException("This machine's addresses cannot be listed", e);
        }
    }

    /** Whether a Host header is one of ours. Another site can point a name of its own at this machine, but not a number. */
    boolean answersTo(String header) {
        String name = header.toLowerCase(Locale.ROOT).replaceFirst(":[0-9]+$", "");
        return name.equals("localhost")
                || name.equalsIgnoreCase(host)
                || NUMERIC.matcher(name).matches()
                || outside.exists(url -> name.equalsIgnoreCase(url.getHost()));
    }

    /** Whether a request with this Host header comes from one of our own pages. */
    boolean trusts(String origin, String header) {
        return origin.equalsIgnoreCase("http://" + header)
                || outside.exists(url -> origin.equalsIgnoreCase(url.getScheme() + "://" + url.getRawAuthority()));
    }
}
