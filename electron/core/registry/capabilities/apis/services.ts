import { library, literal, mixed, type Things } from '../program/things.ts';
import { prepares, send } from './network.ts';
import { tableOf, type Call } from './rules.ts';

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
  'replicate.run': 'api.replicate.com',
  'yfinance.{download,Ticker}': '*.finance.yahoo.com',
});

const ONLY_READS =
  /(?:^|\.)(?:get|fetch|list|retrieve|describe|search|download|hf_hub|snapshot|load|Ticker)[^.]*$/;
const STAYS_LOCAL = /\.(?:close|on|once|with_options|getGenerativeModel|get_paginator)$/;

/** Makes an SDK's client, or reports a call of one. */
export function callService(call: Call): Things | undefined {
  const { name, handle, args, named } = call;
  const host = CLIENTS.get(name);
  if (host !== undefined) {
    const made = prepares('#service')(call) ?? [];
    const [client] = made;
    if (host && client?.type === 'library' && client.handle?.target.length === 0) {
      client.handle.target = literal(host);
    }
    return made;
  }
  const own = FUNCTIONS.get(name);
  if (own === undefined && !name.startsWith('#service.')) return undefined;
  if (STAYS_LOCAL.test(name)) return library('#service', undefined, handle);
  const body =
    ONLY_READS.test(name) || args.length + named.fields.size === 0 ? [] : [...args.flat(), named];
  const answer = send(call, own ? literal(own) : (handle?.target ?? []), body, handle?.headers);
  return library('#answer', mixed(answer));
}
