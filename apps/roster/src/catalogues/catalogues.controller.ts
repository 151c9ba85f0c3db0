import { Body, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { order } from '@warledger/ledger';
import {
  Asking,
  Caller,
  Changes,
  Commands,
  Field,
  LeagueController,
  Problem,
  Reads,
  Serves,
  TakesFile,
  type Receipt,
} from '@warledger/platform';
import { flag, label, OverLimitPolicy } from '@warledger/rules';
import { PointsPreview } from '../points/preview';
import { PointsUpdates } from '../points/points-updates';
import { catalogueDecider, THE_CATALOGUE } from './catalogue.decider';
import { Catalogues } from './catalogues';
import { shownUpload, Uploads } from './uploads';
import { CatalogueStatus, Upload } from './views';

const VERSIONS_SHOWN = 50;

class UploadOptions {
  @Field(Type.Optional(label("The file's name, for messages about it."))) name?: string;
  @Field(flag('Start afresh, instead of adding to the catalogue in use.')) replace?: boolean;
}

class Publication {
  @Field(Type.Optional(OverLimitPolicy)) policy?: OverLimitPolicy;
}

@LeagueController('catalogues', 'Catalogues')
export class CataloguesController {
  constructor(
    private readonly commands: Commands,
    private readonly catalogues: Catalogues,
    private readonly uploads: Uploads,
    private readonly updates: PointsUpdates,
  ) {}

  @Get()
  @Reads('visitor', 'Show the catalogue in use and its earlier versions', CatalogueStatus)
  async status(@Asking() caller: Caller): Promise<CatalogueStatus> {
    const { league } = caller;
    const rows = await this.catalogues.versions(league, VERSIONS_SHOWN);
    const versions = rows.map(({ catalogueDigest, withdrawn, ...version }) => version);
    const upload = caller.is('organiser') ? await this.uploads.latest(league) : undefined;
    // A service that died while publishing had no time to forget the upload.
    const published = rows.some(({ catalogueDigest }) => catalogueDigest === upload?.catalogueDigest);
    return {
      current: (await this.catalogues.current(league)) && versions[0],
      versions,
      repricing: await this.updates.underWay(league),
      upload: upload && !published ? shownUpload(upload) : undefined,
    };
  }

  @Delete('current')
  @Changes('organiser', 'Stop using a catalogue. Units keep their prices')
  withdraw(@Asking() caller: Caller): Promise<Receipt> {
    const input = { type: 'WithdrawCatalogue' as const, data: {} };
    return this.commands.run(caller, () => order(catalogueDecider, { id: THE_CATALOGUE, rules: undefined, input }));
  }

  @Post('uploads')
  @TakesFile('A catalogue file in any format that Warledger reads, or several in a zip.')
  @Serves(202, 'organiser', 'Start reading catalogue files. They take the place of any unpublished upload', Upload)
  upload(
    @Asking() caller: Caller,
    @Query() options: UploadOptions,
    @Body() bytes: Buffer | undefined,
  ): Promise<Upload> {
    if (!bytes?.length) throw new Problem(400, 'invalid-request', "Send the catalogue's file, or a zip, as the body.");
    const file = { name: options.name ?? 'The upload', bytes };
    return this.uploads.start(caller.league, caller.newId('upload'), file, options.replace ?? false);
  }

  @Get('uploads/:uploadId')
  @Reads('organiser', 'Show how far an upload has been read', Upload)
  async progress(@Asking() caller: Caller, @Param('uploadId') uploadId: string): Promise<Upload> {
    return shownUpload(await this.uploads.get(caller.league, uploadId));
  }

  @Delete('uploads/:uploadId')
  @Serves(200, 'organiser', 'Discard an unpublished upload', Upload)
  async discard(@Asking() caller: Caller, @Param('uploadId') uploadId: string): Promise<Upload> {
    const upload = await this.uploads.get(caller.league, uploadId);
    await this.uploads.discard(caller.league, upload);
    return shownUpload(upload);
  }

  @Get('uploads/:uploadId/preview')
  @Reads('organiser', 'Show the forces and units whose prices an upload would change', PointsPreview)
  preview(@Asking() caller: Caller, @Param('uploadId') uploadId: string): Promise<PointsPreview> {
    return this.updates.preview(caller.league, uploadId);
  }

  @Post('uploads/:uploadId/publish')
  @Changes('organiser', 'Make an upload the new version, and reprice the forces. The policy stays unless stated')
  publish(@Asking() caller: Caller, @Param('uploadId') uploadId: string, @Body() body: Publication): Promise<Receipt> {
    return this.updates.publish(caller, uploadId, body.policy);
  }
}
