#include "ui/designer/inspector/operation_rows.h"
#include "core/blueprint/library/copies.h"

#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/edit/saving.h"
#include "ui/common/document/document.h"
#include "ui/designer/inspector/value_editing.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::ui {

namespace {

/// The scripts near the top of the blueprint's folder, which may be a large one.
edit::Terms scriptTerms(const QString &blueprintPath)
{
    constexpr qsizetype mostFolders = 60;
    const QDir root = QFileInfo(blueprintPath).dir();
    edit::Terms terms;
    QStringList folders{root.path()};
    for (qsizetype i = 0; i < std::min(folders.size(), mostFolders); ++i) {
        const QDir folder(folders[i]);
        for (const QString &name : folder.entryList({"*.sh", "*.py", "*.ps1"}, QDir::Files))
            terms.append({root.relativeFilePath(folder.filePath(name)), Form::tr("script")});
        for (const QString &name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            folders.append(folder.filePath(name));
    }
    return terms;
}

Result<> writeStarterScript(const QString &path)
{
    if (const Result<> allowed = library::checkNotKeptCopy(path); !allowed)
        return allowed;
    QString text = "#!/bin/bash\nset -euo pipefail\n\nctx logger info \"Running $(ctx operation name)\"\n";
    if (path.endsWith(u".py"))
        text =
            "#!/usr/bin/env python3\nfrom cloudify import ctx\n\nctx.logger.info('Running ' + ctx.operation.name)\n";
    else if (path.endsWith(u".ps1"))
        text = "$ErrorActionPreference = 'Stop'\n\nctx logger info \"Running $(ctx operation name)\"\n";
    QDir().mkpath(QFileInfo(path).path());
    return edit::saveFile(SourceFile(path, text, false), path);
}

/// Opens a script, first making it if it is missing, and maps the operation to it.
void openScript(FormState *state, const Slot &mapping, const QString &script, bool isMapped)
{
    Document *document = state->document();
    const QString path = QDir::cleanPath(document->blueprint()->resourcePath(script));
    if (!QFileInfo::exists(path)) {
        if (!path.startsWith(QFileInfo(document->path()).path() + u'/'))
            return document->notify(Form::tr("A script must be inside the blueprint's folder."));
        if (const Result<> made = writeStarterScript(path); !made)
            return document->notify(made.error());
        document->recompile();
    }
    if (!isMapped)
        writeSlot(state, mapping, script);
    document->openFile(path);
}

void addSettings(Form &form, const yaml::Path &path, const dsl::Operation &operation, int depth)
{
    // `create: script.sh` has to become a mapping before it can hold anything else.
    const Value *written = form.written(path);
    const auto below = [&](const QString &key, const QString &type, const QString &help = {}) {
        Slot slot = plainSlot(path, key, type, depth, help);
        if (written && written->isString()) {
            slot.seedPath = path;
            slot.seed = Value().with("implementation", *written);
        }
        return slot;
    };
    Slot inputs = below("inputs", {});
    inputs.allowsFunctions = true;
    // A type's inputs are declarations, which the source is the place for.
    if (path.first() == "node_templates")
        form.addProperties(inputs, operation.inputSchema, true);

    if (!form.addSection({"settings:" + form.idOf(path), Form::tr("Executor and retries"), depth}, false))
        return;
    Slot executor = below("executor", "string",
                          Form::tr("Where it runs: on this machine or the manager, or on the node's host."));
    if (!operation.executor.isEmpty())
        executor.property.defaultValue = operation.executor;
    executor.terms = [] { return edit::Terms{{dsl::names::centralAgent}, {dsl::names::hostAgent}}; };
    for (const Slot &slot : {executor, below("max_retries", "integer", Form::tr("-1 retries for ever.")),
                             below("retry_interval", "float", Form::tr("In seconds.")),
                             below("timeout", "integer", Form::tr("In seconds."))})
        form.addValue(slot);
}

void addOperation(Form &form, const yaml::Path &path, const dsl::Operation &operation, const QString &owner,
                  int depth)
{
    FormState *state = form.state();
    const Value *written = form.written(path);
    Slot mapping{written && written->isMap() ? path + yaml::Path{"implementation"} : path,
                 {operation.shortName(), "string"}};
    const Value *own = form.written(mapping.path);
    const QString text = own ? own->string() : QString();
    const QString effective = own ? text : operation.mapping.string();
    const bool isTask =
        form.blueprint().plugins.contains(effective.section(u'.', 0, 0)) && !effective.contains(u'/');
    const bool isInline = effective.contains(u'\n');

    Box box{text, effective.isEmpty() || own ? Form::tr("a script or a plugin's task")
                                             : effective.section(u'.', isTask ? -3 : 0).simplified()};
    box.kind = text.contains(u'\n') ? Box::Kind::Text : Box::Kind::Line;
    if (!effective.isEmpty())
        box.chip = isTask ? effective.section(u'.', 0, 0) : Form::tr("script");
    box.commit = [state, mapping](const QString &typed, const Outcome &outcome) {
        typed.isEmpty() ? clearSlot(state, mapping, outcome) : writeSlot(state, mapping, typed, outcome);
    };
    box.terms = [document = state->document()](const QStringList &) {
        return scriptTerms(document->path()) + edit::taskTerms(*document->blueprint());
    };

    Row row{form.idOf(path), operation.shortName(), depth};
    row.box = box;
    row.toolTip = effective;
    if (!own && !effective.isEmpty() && !operation.origin.type.isEmpty())
        row.note = Form::tr("from %1").arg(operation.origin.type.section(u'.', -1));
    static const QRegularExpression unsafe("[^\\w-]");
    if (effective.isEmpty()) {
        const QString script =
            QString("scripts/%1/%2.sh")
                .arg(QString(owner).replace(unsafe, "_"), operation.shortName().replace(unsafe, "_"));
        row.buttons.append(
            {Form::tr("Create %1").arg(script), [=] { openScript(state, mapping, script, false); }, "new"});
    } else if (!isTask && !isInline && !effective.contains(u"://")) {
        const bool exists = QFileInfo::exists(form.blueprint().resourcePath(effective));
        row.buttons.append({(exists ? Form::tr("Open %1") : Form::tr("Create %1")).arg(effective),
                            [=] { openScript(state, mapping, effective, true); },
                            exists ? QString("external") : QString("new")});
        row.buttons.last().worksReadOnly = exists;
    }
    form.claimProblem(row, own ? own->range() : SourceRange());
    if (effective.isEmpty())
        form.rows.append(row);
    else if (form.addSection(row, written && written->contains("inputs")))
        addSettings(form, path, operation, depth + 1);
}

Box operationAdder(FormState *state, const yaml::Path &interfaces, const QString &id)
{
    Box box;
    box.commit = [=](const QString &name, const Outcome &outcome) {
        const QString interfaceName = name.section(u'.', 0, -2);
        if (interfaceName.isEmpty() || name.endsWith(u'.'))
            return outcome(fail(Form::tr("Name its interface too, as in maintenance.backup.")));
        const yaml::Path path = interfaces + yaml::Path{interfaceName, name.section(u'.', -1)};
        state->opened.insert(id + u'.' + interfaceName, true);
        state->prominent.insert(id + u'.' + name, true);
        state->refresh(id + u'.' + name);
        if (state->homeOf(path).value())
            return outcome({});
        writeSlot(state, {path, {name}}, yaml::Fragment::map(), outcome);
    };
    return box;
}

} // namespace

void addOperations(Form &form, const yaml::Path &interfaces, const dsl::Operations &compiled,
                   const QString &owner, int depth)
{
    static const QStringList usual = {"create", "configure", "start", "stop",
                                      "delete", "establish", "unlink"};
    // What is written stays in sight even if it does not compile.
    dsl::Operations operations = compiled;
    const Value *written = form.written(interfaces);
    for (const Entry &interface : written ? written->map() : ValueMap()) {
        for (const Entry &operation : interface.value.map()) {
            if (const QString name = interface.name + u'.' + operation.name; !operations.contains(name))
                operations.insert({name});
        }
    }
    QStringList names;
    for (const dsl::Operation &operation : operations)
        names.append(operation.interfaceName());
    names.removeDuplicates();

    FormState *state = form.state();
    for (const QString &name : std::as_const(names)) {
        const yaml::Path path = interfaces + yaml::Path{name};
        const QString id = form.idOf(path);
        const bool isLifecycle = name.endsWith(u"lifecycle");
        QList<const dsl::Operation *> first;
        QList<const dsl::Operation *> rest;
        int mapped = 0;
        for (const dsl::Operation &operation : operations) {
            if (operation.interfaceName() != name)
                continue;
            mapped += operation.isImplemented() ? 1 : 0;
            const bool stands = !isLifecycle || operation.isImplemented()
                                || usual.contains(operation.shortName())
                                || form.written(path + yaml::Path{operation.shortName()});
            bool &isProminent = state->prominent[id + u'.' + operation.shortName()];
            isProminent = isProminent || stands;
            (isProminent ? first : rest).append(&operation);
        }

        Row heading{
            id, dsl::cloudifyName(name).startsWith(u"cloudify.interfaces.") ? name.section(u'.', 2) : name,
            depth, mapped ? Form::tr("%n mapped", nullptr, mapped) : QString()};
        heading.toolTip = name;
        heading.isStrong = true;
        heading.isRuled = depth == 0 && !form.rows.isEmpty();
        if (!form.addSection(heading, isLifecycle || form.written(path)))
            continue;
        for (const dsl::Operation *operation : std::as_const(first))
            addOperation(form, path + yaml::Path{operation->shortName()}, *operation, owner, depth + 1);
        if (rest.isEmpty()
            || !form.addSection({"more:" + id, Form::tr("%n more", nullptr, int(rest.size())), depth + 1},
                                false))
            continue;
        for (const dsl::Operation *operation : std::as_const(rest))
            addOperation(form, path + yaml::Path{operation->shortName()}, *operation, owner, depth + 1);
    }
    const QString id = form.idOf(interfaces);
    form.addAdder(id, Form::tr("Add interface.operation"), depth, operationAdder(state, interfaces, id));
}

} // namespace cyano::ui
