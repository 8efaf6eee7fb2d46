#include "app/cyano/commands.h"
#include "app/cyano/output.h"

namespace cyano::cli {

namespace {

/// What may stand in place of the last word. Nothing means that the shell should offer files.
QStringList completions(const Commands &commands, QStringList words)
{
    const QString begun = words.takeLast();
    QStringList found = words.isEmpty() ? QStringList{"--help", "--version"} : QStringList();
    for (const Command &command : commands) {
        const QStringList name = command.name.split(u' ');
        if (words.size() < name.size() && name.first(words.size()) == words) {
            found.append(name[words.size()]);
        } else if (words.mid(0, name.size()) == name && begun.startsWith(u'-')) {
            for (const QCommandLineOption &option : listedOptions(command))
                found += spellingsOf(option);
        }
    }
    found.removeIf([&](const QString &word) { return !word.startsWith(begun); });
    found.removeDuplicates();
    found.sort();
    return found;
}

QString roff(QString text)
{
    return "\\&" + text.replace(u'\\', "\\e").replace(u'-', "\\-").replace(u'\n', u' ');
}

QString commandSections(const Commands &commands)
{
    QStringList lines;
    for (const Command &command : commands) {
        lines +=
            {".SS " + roff((QStringList{command.name} + command.operands).join(u' ')), roff(command.summary)};
        for (const QCommandLineOption &option : command.options) {
            if (option.flags().testFlag(QCommandLineOption::HiddenFromHelp))
                continue;
            lines += {".TP",
                      "\\fB" + roff(spellingsOf(option).join(u", ")) + "\\fR \\fI" + roff(option.valueName())
                          + "\\fR",
                      roff(option.description())};
        }
    }
    return lines.join(u'\n');
}

} // namespace

Commands referenceCommands(const Commands &others)
{
    Commands listed = others;
    listed.removeIf([](const Command &command) { return command.summary.isEmpty(); });
    const auto complete = [listed](const QCommandLineParser &arguments) {
        for (const QString &word : completions(listed, arguments.positionalArguments()))
            printResult(word);
        return Exit::Success;
    };
    const auto describe = [listed](const QCommandLineParser &) {
        printResult(commandSections(listed));
        return Exit::Success;
    };
    return {{"complete-word", {}, {"WORD..."}, {}, complete}, {"manual-sections", {}, {}, {}, describe}};
}

} // namespace cyano::cli
