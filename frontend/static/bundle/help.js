import{b as a}from"./app.js";import{a as o}from"./load.js";async function p(){await o("help","help"),a("#help").showModal()}export{p as openHelp};
