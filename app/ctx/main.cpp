// What scripts call as `ctx`. It only carries its arguments to the runner and the answer back; the protocol
// is described in core/hosts/scripts/ctx_server.h.

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace {

int complain(const char *message)
{
    std::fprintf(stderr, "ctx: %s\n", message);
    return 1;
}

/// Empty if nobody answers.
std::string exchange(const std::string &socketName, const std::string &request)
{
    sockaddr_un address = {AF_UNIX, {}};
    const size_t length = socketName.copy(address.sun_path + 1, sizeof address.sun_path - 1);
    const int runner = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connect(runner, reinterpret_cast<sockaddr *>(&address), offsetof(sockaddr_un, sun_path) + 1 + length)
        != 0)
        return {};
    for (size_t sent = 0; sent < request.size();) {
        const ssize_t count = send(runner, &request[sent], request.size() - sent, MSG_NOSIGNAL);
        if (count < 0)
            break;
        sent += count;
    }
    std::string answer;
    std::array<char, 65536> buffer;
    for (ssize_t count = 0; (count = read(runner, buffer.data(), buffer.size())) > 0;)
        answer.append(buffer.data(), count);
    return answer;
}

/// That of `--socket-url`, or else the environment's.
std::string addressIn(const std::vector<std::string_view> &arguments)
{
    const char *variable = std::getenv("CTX_SOCKET_URL");
    std::string address = variable ? variable : "";
    for (size_t index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
        const std::string_view name = arguments[index].substr(0, arguments[index].find('='));
        if (name.size() < 3 || !std::string_view("--socket-url").starts_with(name))
            continue;
        if (name.size() < arguments[index].size())
            address = arguments[index].substr(name.size() + 1);
        else if (index + 1 < arguments.size())
            address = arguments[++index];
    }
    return address;
}

int become(std::string &words)
{
    std::vector<char *> arguments;
    for (size_t at = 0; at < words.size(); at = words.find('\0', at) + 1)
        arguments.push_back(&words[at]);
    arguments.push_back(nullptr);
    execv(arguments[0], arguments.data());
    std::perror(arguments[0]);
    return 1;
}

} // namespace

int main(int argc, char *argv[])
{
    const std::string address = addressIn({argv + 1, argv + argc});
    std::string words;
    for (int index = 1; index < argc; ++index) {
        const size_t length = std::strlen(argv[index]);
        words.append(argv[index], length + 1);
        // An argument may be a secret, and anyone can read a command line.
        std::memset(argv[index], 0, length);
    }
    const size_t slash = address.find('/');
    if (slash == std::string::npos)
        return complain("CTX_SOCKET_URL is not set. Only a script that an operation runs has a context.");

    const std::string header = address.substr(slash + 1) + ' ' + std::to_string(words.size()) + '\n';
    const std::string answer = exchange(address.substr(0, slash), header + words);
    if (answer.empty())
        return complain("The operation that started this script is over.");
    std::string text = answer.substr(1);
    if (answer[0] == 'x')
        return become(text);
    if (answer[0] != 'o')
        return complain(text.c_str());
    return std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0 ? 0
                                                                                                       : 1;
}
