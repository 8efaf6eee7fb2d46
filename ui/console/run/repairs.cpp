#include "ui/console/run/repairs.h"

#include "core/base/tr.h"

#include <QPointer>
#include <QRegularExpression>

namespace cyano::ui {

namespace {

using ModuleRepairs = QList<targets::ModuleRepair>;

struct RepairWords
{
    QString button;
    QString question;
    QString consequence;
};

RepairWords wordsForRepair(const QString &verb)
{
    if (verb == u"unlock") {
        return {
            Tr::tr("Release the Lock"), Tr::tr("Release the lock on Terraform's state?"),
            Tr::tr(
                "Do so only if the process that holds the lock is no longer running. Two writers at once can damage the state.")};
    }
    if (verb == u"adopt") {
        return {
            Tr::tr("Adopt That State"), Tr::tr("Go on with the state that the backend holds now?"),
            Tr::tr(
                "The module will change and destroy what that state lists, and forget what only its earlier state had.")};
    }
    return {Tr::tr("Replace the Machine"), Tr::tr("Have Terraform replace the machine?"),
            Tr::tr("The next resume, reload or heal destroys it, with its data, and makes a new one.")};
}

void repairInTurn(ModuleRepairs repairs, const QPointer<targets::Target> &target, QWidget *parent,
                  const std::function<void()> &repaired)
{
    parent->unsetCursor();
    if (repairs.isEmpty())
        return repaired();
    if (!target)
        return;
    parent->setCursor(Qt::BusyCursor);
    const targets::ModuleRepair first = repairs.takeFirst();
    target->runs().repairModule(first).then(parent, [=](const Result<> &done) {
        parent->unsetCursor();
        done ? repairInTurn(repairs, target, parent, repaired)
             : showError(parent, Tr::tr("The module was not repaired"), done.error());
    });
}

} // namespace

bool blamesMovedCloud(const QString &message)
{
    return message.contains(u"--accept-moved-cloud");
}

bool suggestsAdoptingState(const QString &message)
{
    return message.contains(u"-p adopt_state=true");
}

ModuleRepairs repairsNamedIn(const QString &message)
{
    static const QRegularExpression command(
        R"(cyano terraform (unlock|adopt|replace) -d (\S+) -n (\S+)(?: '(.*)')?$)",
        QRegularExpression::MultilineOption);
    ModuleRepairs repairs;
    for (const QRegularExpressionMatch &match : command.globalMatch(message)) {
        const targets::ModuleRepair repair{match.captured(1), match.captured(2), match.captured(3),
                                           match.captured(4).replace("'\\''", "'")};
        if (!repairs.contains(repair))
            repairs.append(repair);
    }
    return repairs;
}

QList<Answer> answersForRepairs(const ModuleRepairs &repairs, targets::Target *target, QWidget *parent,
                                const std::function<void()> &repaired)
{
    QMap<QString, ModuleRepairs> byVerb;
    for (const targets::ModuleRepair &repair :
         target->manager() || target->isRehearsal() ? ModuleRepairs() : repairs)
        byVerb[repair.verb].append(repair);
    QList<Answer> answers;
    for (const ModuleRepairs &kind : std::as_const(byVerb)) {
        const RepairWords words = wordsForRepair(kind.first().verb);
        QStringList lines{words.consequence, QString()};
        for (const targets::ModuleRepair &repair : kind)
            lines.append(
                QString(repair.deploymentId + u'/' + repair.instanceId + u' ' + repair.argument).trimmed());
        const auto go = [=, on = QPointer(target)] { repairInTurn(kind, on, parent, repaired); };
        answers.append({words.button + u'…', [=] {
                            ask(parent, words.question, lines.join(u'\n'),
                                {{words.button, go, ButtonKind::Danger}});
                        }});
    }
    return answers;
}

Answer answerForMovedCloud(QWidget *parent, const std::function<void()> &accepted)
{
    return {
        Tr::tr("The Cloud Has Moved…"), [=] {
            ask(parent, Tr::tr("Has the cloud really moved?"),
                Tr::tr(
                    "The run will look for this deployment's resources where the login leads now. If that is another cloud, what is in the first one may be left behind."),
                {{Tr::tr("Go On There"), accepted, ButtonKind::Danger}});
        }};
}

} // namespace cyano::ui
