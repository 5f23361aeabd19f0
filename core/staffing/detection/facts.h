#pragma once

#include "core/project/listing.h"
#include "core/team/team.h"

#include <QMap>
#include <QStringList>

#include <stop_token>

namespace muster::detection {

/// What a folder says about itself.
struct Facts
{
    QString name;
    QString description;
    QString kind;
    QStringList otherKinds; ///< The runners-up, best first.
    QStringList alsoKinds;  ///< Kinds that the project really is as well.
    QStringList languages;  ///< The main one first.
    QStringList frameworks;
    QString testCommand; ///< Empty where there is no test suite.
    bool production = false;
    bool sensitive = false; ///< It handles credentials, logins or payments.
    QStringList docs;
    QList<Package> packages;
    QStringList warnings; ///< Manifests that could not be read.
    /// Why, by the field's name in JSON.
    QMap<QString, QStringList> evidence;
    /// The listing that all this was read from.
    FileList files;
};

/// Only reads: it runs nothing from the folder.
[[nodiscard]] Result<Facts> detect(const QString &root, const std::stop_token &stop = {});

} // namespace muster::detection
