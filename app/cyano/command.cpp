#include "app/cyano/command.h"

#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "core/base/language.h"
#include "core/base/suggest.h"
#include "core/base/tr.h"

#include <algorithm>

namespace cyano::cli {

namespace {

QString overview(const Commands &commands)
{
    QList<QStringList> rows;
    for (const Command &command : commands) {
        if (!command.summary.isEmpty())
            rows.append({"  " + command.name, command.summary});
    }
    return Tr::tr("Usage: cyano COMMAND [OPTIONS]\n\nValidates, edits and deploys Cloudify blueprints.\n\n"
                  "Commands:\n%1\nRun 'cyano COMMAND --help' for a command's options.")
        .arg(formatTable(rows));
}

bool takesManager(const Command &command)
{
    return !command.summary.isEmpty() && !command.name.startsWith(u"profiles ");
}

QList<QCommandLineOption> optionsOf(const Command &command)
{
    const QList<QCommandLineOption> common{
        {"offline", Tr::tr("Fetch no import from the network.")},
        {"import-map", Tr::tr("A JSON object from import addresses to local files."), "FILE"},
        {{"h", "help"}, Tr::tr("Show this help.")},
    };
    return command.options + (takesManager(command) ? managerOptions() + common : common);
}

QString helpFor(const Command &command)
{
    QList<QStringList> rows;
    for (const QCommandLineOption &option : listedOptions(command))
        rows.append(
            {"  " + spellingsOf(option).join(u", ") + u' ' + option.valueName(), option.description()});
    const QString usage = (QStringList{command.name} + command.operands).join(u' ');
    return Tr::tr("Usage: cyano %1 [OPTIONS]\n\n%2\n\nOptions:\n%3")
        .arg(usage, command.summary, formatTable(rows))
        .trimmed();
}

/// What a hidden verb says is stored, and JSON is read by programs.
bool speaksToPeople(const Command &command, const QCommandLineParser &parser)
{
    const QStringList given = parser.optionNames();
    const QString format = given.contains(u"format") ? parser.value("format") : QString();
    return !command.summary.isEmpty() && !given.contains(u"json") && format != u"json" && format != u"sarif";
}

Exit run(const Command &command, const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions(optionsOf(command));
    const QString hint = Tr::tr("See 'cyano %1 --help'.").arg(command.name);
    if (!parser.parse(QStringList{command.name} + arguments))
        return usageError(parser.errorText() + u' ' + hint);
    if (parser.isSet("help")) {
        printResult(helpFor(command));
        return Exit::Success;
    }

    if (!speaksToPeople(command, parser))
        useNeutralLanguage();

    const QStringList given = parser.positionalArguments();
    const QStringList &wanted = command.operands;
    if (given.size() < wanted.size() && !wanted[given.size()].startsWith(u'['))
        return usageError(Tr::tr("%1 is missing.").arg(wanted[given.size()].section(u'.', 0, 0)) + u' '
                          + hint);
    if (given.size() > wanted.size() && (wanted.isEmpty() || !wanted.last().contains(u"...")))
        return usageError(Tr::tr("Unexpected argument '%1'.").arg(given[wanted.size()]) + u' ' + hint);
    if (const Result<> chosen = takesManager(command) ? chooseManager(parser) : Result<>(); !chosen)
        return failed(chosen.error());
    return command.run(parser);
}

Exit refuseUnknown(const Commands &commands, const QStringList &arguments)
{
    Commands family = commands;
    family.removeIf(
        [&](const Command &command) { return !command.name.startsWith(arguments.first() + u' '); });
    if (!family.isEmpty() && (arguments.contains(u"--help") || arguments.contains(u"-h"))) {
        printResult(overview(family));
        return Exit::Success;
    }
    QStringList names;
    for (const Command &command : family.isEmpty() ? commands : family)
        names.append(family.isEmpty() ? command.name.section(u' ', 0, 0) : command.name);
    const QString typed = arguments.mid(0, family.isEmpty() ? 1 : 2).join(u' ');
    const QString near = nearestName(typed, names);
    const QString hint = !near.isEmpty()     ? Tr::tr("Did you mean '%1'?").arg(near)
                         : !family.isEmpty() ? Tr::tr("Try: %1.").arg(names.join(u", "))
                                             : Tr::tr("See 'cyano --help'.");
    return usageError(Tr::tr("'%1' is not a command.").arg(typed) + u' ' + hint);
}

} // namespace

QList<QCommandLineOption> listedOptions(const Command &command)
{
    QList<QCommandLineOption> options = optionsOf(command);
    options.removeIf([](const QCommandLineOption &option) {
        return option.flags().testFlag(QCommandLineOption::HiddenFromHelp);
    });
    return options;
}

QStringList spellingsOf(const QCommandLineOption &option)
{
    QStringList spellings;
    for (const QString &name : option.names())
        spellings.append(QString(name.size() == 1 ? 1 : 2, u'-') + name);
    return spellings;
}

Exit dispatch(const Commands &commands, const QStringList &arguments)
{
    if (arguments.isEmpty()) {
        printProgress(overview(commands));
        return Exit::Usage;
    }
    if (QStringList{"-h", "--help", "help"}.contains(arguments.first())) {
        printResult(overview(commands));
        return Exit::Success;
    }
    if (arguments.first() == u"--version") {
        printResult("cyano " + QCoreApplication::applicationVersion());
        return Exit::Success;
    }
    for (const Command &command : commands) {
        const QStringList words = command.name.split(u' ');
        if (arguments.mid(0, words.size()) == words)
            return run(command, arguments.mid(words.size()));
    }
    if (arguments.first().startsWith(u'-')) {
        return usageError(Tr::tr("'%1' is not a command. Options follow the command, as in 'cyano validate "
                                 "FILE --offline'. See 'cyano --help'.")
                              .arg(arguments.first().section(u'=', 0, 0)));
    }
    return refuseUnknown(commands, arguments);
}

Exit failed(const QString &message)
{
    printProgress("cyano: " + message);
    return Exit::Failed;
}

Exit usageError(const QString &message)
{
    failed(message);
    return Exit::Usage;
}

} // namespace cyano::cli
