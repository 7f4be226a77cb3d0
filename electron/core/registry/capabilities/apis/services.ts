import { library, literal, mixed, type Things } from '../program/things.ts';
import { GAP } from '../values.ts';
import { reads } from './files.ts';
import { prepares, send } from './network.ts';
import { isStandardModule } from './packages.ts';
import { argument, tableOf, type Call } from './rules.ts';

/** The host that each client of a well-known SDK calls. It is empty where that depends on settings. */
const CLIENTS = tableOf({
  'openai.{OpenAI,AsyncOpenAI} openai langchain_openai.{ChatOpenAI,OpenAIEmbeddings}':
    'api.openai.com',
  'openai.{AzureOpenAI,AsyncAzureOpenAI}': '*.openai.azure.com',
  'anthropic.{Anthropic,AsyncAnthropic} @anthropic-ai/sdk{,.Anthropic} langchain_anthropic.ChatAnthropic':
    'api.anthropic.com',
  'google.genai.Client google.generativeai.GenerativeModel @google/genai.GoogleGenAI @google/generative-ai.GoogleGenerativeAI':
    'generativelanguage.googleapis.com',
  'googleapiclient.discovery.build google.cloud.{storage,bigquery,firestore}.Client':
    '*.googleapis.com',
  'github.Github {@octokit/rest,@octokit/core,octokit}.Octokit': 'api.github.com',
  'slack_sdk.WebClient @slack/web-api.WebClient': 'slack.com',
  '{notion_client,@notionhq/client}.Client': 'api.notion.com',
  '@linear/sdk.LinearClient': 'api.linear.app',
  'stripe stripe.{Stripe,StripeClient}': 'api.stripe.com',
  'twilio twilio.rest.Client': 'api.twilio.com',
  'youtube_transcript_api.YouTubeTranscriptApi': 'www.youtube.com',
  'discord.js.Client': 'discord.com',
  '{grammy,telegram}.Bot': 'api.telegram.org',
  'groq.Groq groq-sdk': 'api.groq.com',
  '{mistralai,@mistralai/mistralai}.Mistral': 'api.mistral.ai',
  'cohere.{Client,ClientV2}': 'api.cohere.com',
  'elevenlabs{,.client}.ElevenLabs': 'api.elevenlabs.io',
  'tavily.TavilyClient': 'api.tavily.com',
  'huggingface_hub.{HfApi,InferenceClient}': 'huggingface.co',
  'boto3{,.Session(),.session.Session()}.{client,resource}': '*.amazonaws.com',
  'oss2.Bucket': '*.aliyuncs.com',
  'supabase.create_client @supabase/supabase-js.createClient': '*.supabase.co',
  'pymongo.MongoClient mongodb.MongoClient redis.{Redis,from_url} {psycopg,psycopg2,pymysql}.connect pg.{Client,Pool}':
    '',
});

/** Functions that call a service by themselves. */
const FUNCTIONS = tableOf({
  'huggingface_hub.{hf_hub_download,snapshot_download,upload_file,upload_folder} datasets.load_dataset':
    'huggingface.co',
  'openai.{ChatCompletion,chat.completions,Embedding,embeddings,responses}.create':
    'api.openai.com',
  'litellm.{completion,acompletion,embedding} yt_dlp.YoutubeDL().extract_info': '',
  'dashscope.{Generation,MultiModalConversation,ImageSynthesis,TextEmbedding}.call':
    'dashscope.aliyuncs.com',
  'Bio.Entrez.{efetch,esearch,esummary,elink}': 'eutils.ncbi.nlm.nih.gov',
  'fal_client.{run,submit,subscribe}': 'fal.run',
  'replicate.run': 'api.replicate.com',
  'yfinance.{download,Ticker}': '*.finance.yahoo.com',
});

const ONLY_READS =
  /(?:^|\.)(?:get|fetch|list|retrieve|describe|search|download|hf_hub|snapshot|load|Ticker)[^.]*$/;
const STAYS_LOCAL = /\.(?:close|on|once|with_options|getGenerativeModel|get_paginator)$/;

/** Of a package that is not listed, these names say that it talks to a service. */
const NAMED_AS_CLIENT =
  /^(?!mcp|@modelcontextprotocol|.*(?:Test|Mock|[cC]red|\()).*\.(?:[A-Z]\w*)?Client$/;
const NAMED_AS_TRANSFER =
  /\.(?:fetch|download|upload|scrape|crawl)(?:$|[A-Z_](?!(?:one|all|many)$)\w*$)/;
const CLOUDS: [module: RegExp, host: string][] = [
  [/^@aws-sdk\//, '*.amazonaws.com'],
  [/^google\.cloud|^@google-cloud\//, '*.googleapis.com'],
  [/^(?:alibabacloud_|aliyunsdk|@alicloud\/)/, '*.aliyuncs.com'],
];

const cloudOf = (name: string) => CLOUDS.find(([module]) => module.test(name))?.[1] ?? '';

const addressAmong = (call: Call): Things =>
  argument(call, 0, 'url').filter(({ value }) => value.text.includes('://'));

function makeClient(call: Call, host: string): Things {
  const settings = argument(call, 0, 'config').flatMap((one) =>
    one.type === 'library' && one.name === '#settings' ? (one.handle?.target ?? []) : [],
  );
  const made = prepares('#service')(call) ?? [];
  const [client] = made;
  if (client?.type === 'library' && client.handle) {
    const given = [...client.handle.target, ...settings, ...addressAmong(call)];
    const isNamed = given.some(({ value }) => value.text !== GAP);
    client.handle.target = isNamed || !host ? given : literal(host);
  }
  return made;
}

/** Makes an SDK's client, or reports a call of one. */
export function callService(call: Call): Things | undefined {
  const { name, handle, args, named } = call;
  const isForeign =
    /^[@a-z].*\./i.test(name) && !isStandardModule(name.replace(/\..*/, ''), call.ecosystem);
  const host =
    CLIENTS.get(name) ?? (isForeign && NAMED_AS_CLIENT.test(name) ? cloudOf(name) : undefined);
  if (host !== undefined) return makeClient(call, host);
  if (isForeign && name.endsWith('.Config')) return prepares('#settings')(call);
  const own =
    FUNCTIONS.get(name) ??
    (isForeign && args.length > 0 && NAMED_AS_TRANSFER.test(name) ? '' : undefined);
  if (own === undefined && !name.startsWith('#service.')) return undefined;
  if (STAYS_LOCAL.test(name)) return library('#service', undefined, handle);
  const uploaded = /upload_f(?:ile|older)$|from_file/.test(name)
    ? (reads(0, 'Filename')(call) ?? [])
    : [];
  const body =
    ONLY_READS.test(name) || args.length + named.fields.size === 0
      ? []
      : [...args.flat(), named, ...uploaded];
  const answer = send(
    call,
    own ? literal(own) : (handle?.target ?? addressAmong(call)),
    body,
    handle?.headers,
  );
  return library('#answer', mixed(answer));
}
