import { describeCommand } from '../commands/describe-command.ts';
import { request } from '../commands/http.ts';
import { byName, deletes, reads, writes, type Outcome } from '../commands/meaning.ts';
import {
  concat,
  contentOf,
  GAP,
  known,
  TEMPORARY_FOLDER,
  unknown,
  variable,
  type Value,
} from '../values.ts';
import { invokeExpression } from './cmdlets.ts';

type Method = (first: Value, second: Value, all: Value[]) => Outcome;

const SPECIAL_FOLDER = /^(?:UserProfile|Personal|MyDocuments)$/i;

/** .NET's methods. A static one is named with the last part of its type, as `file::delete`. */
export const METHODS = byName<Method>({
  'downloadstring downloaddata getstringasync getbytearrayasync getasync webrequest::create httpwebrequest::create tcpclient::new':
    (url) => request({ urls: [url] }),
  downloadfile: (url, path) => request({ urls: [url], saveAs: [path] }),
  'uploadstring uploaddata uploadvalues postasync putasync': (url, _, all) =>
    request({ urls: [url], fields: all.slice(-1) }),
  uploadfile: (url, _, all) => request({ urls: [url], uploads: all.slice(-1) }),
  'file::readalltext file::readallbytes file::readalllines file::openread': (path) => ({
    actions: reads([path]),
    output: contentOf(path),
  }),
  [`file::writealltext file::writeallbytes file::writealllines file::appendalltext file::create
    directory::createdirectory`]: (path, data) => ({ actions: writes([path], data) }),
  'file::copy file::move': (source, target) => ({
    actions: [...reads([source]), ...writes([target], contentOf(source))],
  }),
  'file::delete directory::delete': (path) => ({ actions: deletes([path]) }),
  'path::combine': (_, __, all) => ({ output: concat(all, '/') }),
  'path::getfullpath': (path) => ({ output: path }),
  'path::gettemppath': () => ({ output: known(TEMPORARY_FOLDER) }),
  'path::gettempfilename': () => ({
    actions: writes([known(`/tmp/${GAP}`)]),
    output: known(`/tmp/${GAP}`),
  }),
  'environment::getfolderpath': ({ text }) => ({
    output: SPECIAL_FOLDER.test(text) ? known('~') : unknown(),
  }),
  'environment::getenvironmentvariable': (name) => ({
    actions: [{ kind: 'environment', name }],
    output: variable(name.text),
  }),
  'environment::setenvironmentvariable': (_, value, [, , scope]) => ({
    actions:
      scope && !/^process$/i.test(scope.text) ? writes([known('HKCU:/Environment')], value) : [],
  }),
  'scriptblock::create invokescript': (code) => invokeExpression('ScriptBlock', code),
  'assembly::load': (code) => ({ actions: [{ kind: 'dynamic', how: 'Assembly.Load', code }] }),
  'process::start': (_, __, all) => describeCommand(all),
});
