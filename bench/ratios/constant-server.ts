import 'reflect-metadata';
import { readFileSync } from 'node:fs';
import { Controller, Get, Module, Param } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { API } from '@warledger/contracts';

// The baseline of `reads`: Nest on Fastify, returning the objects in the file that it is given.
const constants = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8')) as Record<string, object>;

@Controller(API)
class ConstantController {
  @Get(':name')
  show(@Param('name') name: string): object | undefined {
    return constants[name];
  }
}

@Module({ controllers: [ConstantController] })
class ConstantModule {}

// eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Nest declares plain options as a class
void NestFactory.create(ConstantModule, new FastifyAdapter(), { logger: false }).then(async (app) => {
  await app.listen(0, '127.0.0.1');
  console.log(`listening on ${await app.getUrl()}`);
});
