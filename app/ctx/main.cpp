// What scripts call as `ctx`. It only carries its arguments to the runner and the answer back; the protocol
// is described in core/hosts/scripts/ctx_server.h.

#include "core/system/platform/without_qt.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace {

int complain(const char *message)
{
    std::fprintf(stderr, "ctx: %s\n", message);
    return 1;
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
    cyano::platform::replaceProcess(arguments);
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
    const std::string answer = cyano::platform::askLocalServer(address.substr(0, slash), header + words);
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
