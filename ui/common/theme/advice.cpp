#include "ui/common/theme/advice.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace cyano::ui {

namespace {

struct Rewording
{
    const char *from;
    const char *to;
};

/// Whole messages, as the core has them. They name a flag that other programs have too, or would read badly
/// with only a phrase exchanged.
constexpr Rewording rewordedMessages[] = {
    {"It is a Component of that deployment, so run this there, or give --force.",
     QT_TRANSLATE_NOOP("Cyanotype", "It is a Component of that deployment, so run this there, or force it.")},
    {"Uninstall that first, or give --force. An uninstall with '-p recursive=true' takes it along.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "Uninstall that first, or force it. An uninstall with 'recursive' set to true takes it along.")},
    {"Uninstall that first, or give --force.",
     QT_TRANSLATE_NOOP("Cyanotype", "Uninstall that first, or force it.")},
    {"To update it all the same, give --force.",
     QT_TRANSLATE_NOOP("Cyanotype", "To update it all the same, force it.")},
    {"The deployment has no label '%1'. Give it one with --labels %1:VALUE.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "The deployment has no label '%1'. Give it under Labels in the Deploy form, or under the blueprint's Deployment labels in the inspector.")},
    {"On the command line, --force runs it all the same.",
     QT_TRANSLATE_NOOP("Cyanotype", "To run it all the same, force it.")},
    {"Install it with '%1', and add '--python PATH' to use a ready environment.",
     QT_TRANSLATE_NOOP("Cyanotype",
                       "Install Code builds an environment for it, or takes one that is ready.")},
    {"Install uv as https://docs.astral.sh/uv/ describes, or name a ready environment with --python.",
     QT_TRANSLATE_NOOP("Cyanotype",
                       "Install uv as https://docs.astral.sh/uv/ describes, or use a ready environment.")},
    {"Upload its wagon from the Target menu, or with 'cyano plugins upload FILE%1'.",
     QT_TRANSLATE_NOOP("Cyanotype", "Upload its wagon from the Target menu.")},
    {"Undo that change, or update the deployment instead: cyano deployments update %1",
     QT_TRANSLATE_NOOP("Cyanotype", "Undo that change, or update the deployment instead.")},
    {"%1 is no longer there. If it has moved, name the new place with 'cyano deployments update'.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "%1 is no longer there. If it has moved, open it at its new place, and use Run > Update Another Deployment.")},
    {"Finish it with 'cyano deployments update', or go back with its --to-revision.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "Finish it with Run > Update, or return to an earlier revision in the Revisions panel.")},
    {"An update of %1 did not finish. First finish it with 'cyano deployments update', or go back with its --to-revision.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "An update of %1 did not finish. First finish it with Run > Update, or return to an earlier revision in the Revisions panel.")},
    {"An update has left %1 on revision %2, while revision %3 is in force. First finish it with 'cyano deployments update', or go back with its --to-revision.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "An update has left %1 on revision %2, while revision %3 is in force. First finish it with Run > Update, or return to an earlier revision in the Revisions panel.")},
    {"'%1' cannot be installed, because its container '%2' would be skipped. Update without --skip-install and --skip-reinstall.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "'%1' cannot be installed, because its container '%2' would be skipped. Update without the options “Install nothing new” and “Replace nothing yet”.")},
    {"Nothing is installed, yet the manager will install the new nodes and run the operations of changed links. Give --skip-install and --skip-uninstall.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "Nothing is installed, yet the manager will install the new nodes and run the operations of changed links. Use the options “Install nothing new” and “Leave what is removed running”.")},
    {"With --skip-install, no later install on a manager establishes the link from '%1' to '%2'.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "With the option “Install nothing new”, no later install on a manager establishes the link from '%1' to '%2'.")},
    {"The manager keeps the old default of the input '%1'. To take the new one, give --reset-input %1.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "The manager keeps the old default of the input '%1'. To take the new one, empty its field.")},
    {"The work folder of '%1' may hold secrets, which cannot be taken out. %2 Then remove it with 'cyano deployments delete %1', or add --force to keep the folder as it is.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "The work folder of '%1' may hold secrets, which cannot be taken out. %2 Then remove it again. To keep the folder as it is, run 'cyano deployments delete %1 --force' in a terminal.")},
    {"To move the state, run migrate_state. To go on with what is there now, add -p adopt_state=true --allow-custom-parameters.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "To move the state, run migrate_state. To go on with what is there now, press Adopt That State.")},
    {"The state in the backend (%1) already lists %2, so nothing was moved. Choose an empty one. To give up the present state for that one, add -p adopt_state=true --allow-custom-parameters.",
     QT_TRANSLATE_NOOP(
         "Cyanotype",
         "The state in the backend (%1) already lists %2, so nothing was moved. Choose an empty one. To give up the present state for that one, press Adopt That State.")},
};

/// What follows `cyano` in a quoted command, which is the same in every language. The first that fits counts.
constexpr Rewording rewordedCommands[] = {
    {"(?:plugins add|blueprints add|imports map)", QT_TRANSLATE_NOOP("Cyanotype", "File > Plugin Library")},
    {"plugins remove", QT_TRANSLATE_NOOP("Cyanotype", "Remove in File > Plugin Library")},
    {"plugins install", QT_TRANSLATE_NOOP("Cyanotype", "Install Code in File > Plugin Library")},
    {"init", QT_TRANSLATE_NOOP("Cyanotype", "File > Get Plugins")},
    {"deployments update", QT_TRANSLATE_NOOP("Cyanotype", "Run > Update")},
    {"deployments delete", QT_TRANSLATE_NOOP("Cyanotype", "its Remove button")},
    {"executions start install", QT_TRANSLATE_NOOP("Cyanotype", "its Install button")},
    {"executions cancel --kill", QT_TRANSLATE_NOOP("Cyanotype", "the Kill button")},
    {"executions cancel", QT_TRANSLATE_NOOP("Cyanotype", "the Cancel button")},
    {"secrets create", QT_TRANSLATE_NOOP("Cyanotype", "the Secrets panel")},
    {"profiles list", QT_TRANSLATE_NOOP("Cyanotype", "The Target menu")},
    {"agents reinstall(?: --accept-host-key)?",
     QT_TRANSLATE_NOOP("Cyanotype", "Reinstall in the Agents panel")},
    {"agents accept", QT_TRANSLATE_NOOP("Cyanotype", "Accept Machine in the Agents panel")},
    {"agents logs", QT_TRANSLATE_NOOP("Cyanotype", "Log in the Agents panel")},
    {"agents list", QT_TRANSLATE_NOOP("Cyanotype", "The Agents panel")},
    {"agents move", QT_TRANSLATE_NOOP("Cyanotype", "Move Agents in the Agents panel")},
    {"agents address", QT_TRANSLATE_NOOP("Cyanotype", "Run > Agents' Dial-back Address")},
};

/// Patterns of what stands without quotes, and that no other program prints.
constexpr Rewording rewordedPhrases[] = {
    {"--accept-moved-cloud", QT_TRANSLATE_NOOP("Cyanotype", "the option “The cloud has moved”")},
    {"--skip-reinstall", QT_TRANSLATE_NOOP("Cyanotype", "the option “Replace nothing yet”")},
    {"--skip-uninstall", QT_TRANSLATE_NOOP("Cyanotype", "the option “Leave what is removed running”")},
    {"--skip-drift-check", QT_TRANSLATE_NOOP("Cyanotype", "the option “Skip the drift check”")},
    {"--skip-heal", QT_TRANSLATE_NOOP("Cyanotype", "the option “Skip the status check and healing”")},
    // It is repeated for each instance.
    {R"((?<=\w) --reinstall-list(?= \S+_\w+(?: --|$)))", ","},
    {"--reinstall-list", QT_TRANSLATE_NOOP("Cyanotype", "the option “Also replace these instances”")},
    {"cyano terraform unlock -d .*", QT_TRANSLATE_NOOP("Cyanotype", "Release the Lock")},
    {"cyano terraform adopt -d .*", QT_TRANSLATE_NOOP("Cyanotype", "Adopt That State")},
    {"cyano terraform replace -d .*", QT_TRANSLATE_NOOP("Cyanotype", "Replace the Machine")},
};

const QRegularExpression &placeholderPattern()
{
    static const QRegularExpression pattern(R"(%(\d))");
    return pattern;
}

/// Where the text has the message `from`, with whatever arguments, it gets `to` with the same ones.
QString withMessageReworded(QString text, const QString &from, const QString &to)
{
    const QStringList pieces = from.split(placeholderPattern());
    if (!std::ranges::all_of(pieces, [&](const QString &piece) { return text.contains(piece); }))
        return text;
    QStringList escaped;
    for (const QString &piece : pieces)
        escaped.append(QRegularExpression::escape(piece));
    if (pieces.first().isEmpty())
        escaped.first() = QStringLiteral("^");
    if (pieces.last().isEmpty())
        escaped.last() = QStringLiteral("$");
    const QRegularExpression pattern(escaped.join(u"(.*?)"), QRegularExpression::MultilineOption);
    QString replacement = to;
    int group = 0;
    for (const QRegularExpressionMatch &placeholder : placeholderPattern().globalMatch(from))
        replacement.replace(placeholder.captured(), u'\\' + QString::number(++group));
    return text.replace(pattern, replacement);
}

QList<std::pair<QRegularExpression, const char *>> compileRewordings()
{
    const QString quotes = QStringLiteral("'\"„“”‚‘’«»「」");
    const QString command = QStringLiteral(
        R"([%1]cyano %2(?: (?:-[bd]|--manager|--tenant-name|--rest-certificate|[^-\s%1][^\s%1]*))*[%1])");
    QList<std::pair<QRegularExpression, const char *>> patterns;
    for (const auto &[verb, place] : rewordedCommands)
        patterns.emplaceBack(QRegularExpression(command.arg(quotes, QString::fromUtf8(verb))), place);
    for (const auto &[phrase, place] : rewordedPhrases)
        patterns.emplaceBack(QRegularExpression(QString::fromUtf8(phrase)), place);
    return patterns;
}

QString withPhrasesReworded(const QString &sentence)
{
    static const QList<std::pair<QRegularExpression, const char *>> patterns = compileRewordings();
    QString reworded = sentence;
    for (const auto &[pattern, place] : patterns) {
        if (reworded.contains(pattern))
            reworded.replace(pattern, Tr::tr(place));
    }
    // A flag that the window lacks needs the command that it belongs to.
    static const QRegularExpression flag(R"((?<![A-Za-z0-9_-])--(?:upgrade|plugin-version|replace)\b)");
    return reworded.contains(flag) ? sentence : reworded;
}

bool mayHoldAdvice(const QString &text)
{
    static const QRegularExpression sign(R"(cyano [a-z]|(?<![A-Za-z0-9_-])--[a-z])");
    return text.contains(sign);
}

} // namespace

QString inWindowWords(const QString &message)
{
    if (!mayHoldAdvice(message))
        return message;
    QString text = message;
    // What a run has stored is in English, whatever the window speaks.
    for (const auto &[from, to] : rewordedMessages) {
        for (const QString &spelling : {QString::fromUtf8(from), Tr::tr(from)})
            text = withMessageReworded(text, spelling, Tr::tr(to));
    }
    static const QRegularExpression sentenceEnd(QStringLiteral("(?<=\\. |。|\n)"));
    QString reworded;
    for (const QString &sentence : text.split(sentenceEnd))
        reworded += mayHoldAdvice(sentence) ? withPhrasesReworded(sentence) : sentence;
    return reworded;
}

} // namespace cyano::ui
